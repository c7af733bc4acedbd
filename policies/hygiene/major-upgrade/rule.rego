# METADATA
# description: A module or provider moves to a higher major version
# custom:
#   severity: warn
package rules.hygiene["major-upgrade"]

import data.lib.finding

findings contains object.union(upgrade.place, finding.general(message)) if {
	some upgrade in input.hygiene.upgrades
	message := $"The {upgrade.kind} `{upgrade.name}` goes from major version {upgrade.from} to {upgrade.to}. Read its upgrade guide, and check the plan for replacements and changed defaults."
}
