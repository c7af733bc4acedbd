# METADATA
# description: A credential is written in the code, or stored as plain text
# custom:
#   severity: warn
package rules.exposure["plaintext-credential"]

import data.lib.credential
import data.lib.finding
import data.lib.plan

findings contains finding.about(change, message) if {
	some change in input.changes[_]
	some attribute in change.literal_secrets
	message := $"`{attribute}` is written in the code, so it stays in the git history. Change the credential, and pass it from a secret store or a sensitive variable."
}

findings contains found if {
	some state in plan.states.aws_ssm_parameter
	credential.is_secret_name(state.values.name)
	found := _judge_parameter(state)
}

_judge_parameter(state) := finding.undecided(state, "type", "a credential is stored as plain text") if {
	state.values.type == plan.unknown
} else := finding.weakness(state, "Its name suggests a credential, yet it is stored as plain text. Set `type` to `SecureString`.") if {
	state.values.type == "String"
}
