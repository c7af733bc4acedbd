# METADATA
# description: A registry module has no version or no upper bound
# custom:
#   severity: warn
package rules.hygiene["unbounded-module"]

import data.lib.finding

findings contains object.union(module.place, finding.general(message)) if {
	some module in input.hygiene.registry_modules
	fault := _faults[module.bound]
	message := $"The module `{module.name}` {fault}, so the next `init` can take a new major release. Set `version` to an exact version or a `~>` constraint."
}

_faults := {"none": "has no version", "lower": "has no upper bound on its version"}
