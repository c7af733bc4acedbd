# METADATA
# description: The root does not say which engine versions may run it
# custom:
#   severity: warn
package rules.hygiene["no-required-version"]

import data.lib.finding

findings contains object.union(input.hygiene.root.place, finding.general(_message)) if {
	input.hygiene.root.requires_version == false
}

_message := "The root sets no `required_version`, so any version of the engine may run it. Add one to its `terraform` block."
