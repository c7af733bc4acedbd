# METADATA
# description: A server's start-up script holds a credential
# custom:
#   severity: warn
package rules.exposure["credential-in-user-data"]

import data.lib.finding
import data.lib.plan

findings contains found if {
	some [type, path, encoding] in settings
	some state in plan.states[type]
	some script in plan.at(state.values, path)
	is_string(script)
	found := _judge(state, path, script, encoding)
}

_judge(state, path, script, encoding) := finding.undecided(state, path, "its start-up script holds a credential") if {
	script == plan.unknown
} else := finding.weakness(state, $"`{path}` holds a credential, which every process on the server can read. Fetch it from a secret store at start-up.") if {
	some pattern in _patterns
	regex.match(pattern, _decoded(script, encoding))
}

_decoded(script, "text") := script

_decoded(script, "base64") := base64.decode(script) if base64.is_valid(script)

_patterns := [
	`-----BEGIN [A-Z ]*PRIVATE KEY`,
	`\b(AKIA[A-Z0-9]{16}|gh[pousr]_\w{30,}|github_pat_\w{30,})`,
	# An assignment of a literal, as opposed to a variable, a command's output or a path.
	`(?i)(password|secret|token|(api|secret|access)_key)=["']?[a-z0-9][^\s"'$]{7,}`,
]

settings := [
	["aws_instance", "user_data", "text"],
	["aws_instance", "user_data_base64", "base64"],
	["aws_launch_template", "user_data", "base64"],
	["google_compute_instance", "metadata_startup_script", "text"],
]
