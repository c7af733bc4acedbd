# METADATA
# description: A module comes from git with no ref, or from a branch
# custom:
#   severity: warn
package rules.hygiene["unpinned-git-module"]

import data.lib.finding

findings contains object.union(module.place, finding.general(message)) if {
	some module in input.hygiene.git_modules
	fault := _faults[module.ref]
	message := $"The module `{module.name}` {fault}, so its code can change between review and apply. Set `?ref=` in its source to a tag or a commit."
}

_faults := {"none": "comes from git with no ref", "branch": "has a ref that looks like a branch"}
