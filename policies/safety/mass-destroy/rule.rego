# METADATA
# description: The plan destroys or replaces 20 resources or more
# custom:
#   severity: warn
package rules.safety["mass-destroy"]

import data.lib.destruction
import data.lib.finding

findings contains finding.general(message) if {
	count(_destroyed) >= 20
	message := $"This plan destroys or replaces {count(_destroyed)} resources. Check the workspace and variables, add `moved` blocks for what was renamed, or split the change."
}

_destroyed := [change.address |
	some type, changes in input.changes
	not regex.match(`^(terraform|null|random|time|local)_`, type)
	some change in changes
	destruction.is_real(change)
]
