# METADATA
# description: A variable or output is named like a secret and is not marked sensitive
# custom:
#   severity: warn
package rules.hygiene["unmarked-secret"]

import data.lib.finding

findings contains object.union(value.place, finding.general(message)) if {
	some value in input.hygiene.unmarked_secrets
	message := $"The {value.kind} `{value.name}` is named like a secret and is not marked sensitive, so the engine can print it. Add `sensitive = true`."
}
