# METADATA
# description: A credential is passed in a plain environment variable
# custom:
#   severity: warn
package rules.exposure["credential-in-environment"]

import data.lib.credential
import data.lib.finding
import data.lib.plan

findings contains finding.weaknesses(state, names, message) if {
	some [type, path] in settings
	some state in plan.states[type]
	names := {name | some [name, value] in _suspects(state, path); value != plan.unknown}
	count(names) > 0
	message := $"Anyone who can view its settings can read `{concat("`, `", sort(names))}`. Keep the value in a secret store and pass a reference to it."
}

findings contains finding.undecided(state, path, "it passes a credential in plain text") if {
	some [type, path] in settings
	some state in plan.states[type]
	_is_unknown(state, path)
}

_is_unknown(state, path) if plan.unknown in plan.at(state.values, path)

_is_unknown(state, path) if _suspects(state, path)[_][1] == plan.unknown

_suspects(state, path) := [[name, value] |
	some holder in plan.at(state.values, path)
	some [name, value] in _variables(holder)
	credential.is_secret_name(name)
	credential.could_be_secret(value)
]

# Variables come as ECS's JSON, as a block with a name and a value, or as a map.
_variables(holder) := [[variable.name, variable.value] | some variable in json.unmarshal(holder)[_].environment] if {
	is_string(holder)
	json.is_valid(holder)
} else := [[holder.name, holder.value] | object.get(holder, "type", "PLAINTEXT") == "PLAINTEXT"] if {
	holder.name
	holder.value
} else := [[name, value] | some name, value in holder]

settings := [
	["aws_codebuild_project", "environment.environment_variable"],
	["aws_ecs_task_definition", "container_definitions"],
	["aws_lambda_function", "environment.variables"],
	["azurerm_linux_function_app", "app_settings"],
	["azurerm_linux_web_app", "app_settings"],
	["azurerm_windows_function_app", "app_settings"],
	["azurerm_windows_web_app", "app_settings"],
	["google_cloud_run_v2_service", "template.containers.env"],
	["google_cloudfunctions2_function", "service_config.environment_variables"],
	["google_cloudfunctions_function", "environment_variables"],
	["yandex_function", "environment"],
]
