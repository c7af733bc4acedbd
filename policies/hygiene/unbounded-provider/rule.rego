# METADATA
# description: A provider has no version or no upper bound
# custom:
#   severity: warn
package rules.hygiene["unbounded-provider"]

import data.lib.finding

findings contains object.union(provider.place, finding.general(message)) if {
	some provider in input.hygiene.providers
	fault := _faults[provider.bound]
	message := $"The provider `{provider.name}` {fault}, so `init` can take a new major release. Give it a `~>` version in the root's `required_providers`."
}

_faults := {"none": "has no version constraint", "lower": "has no upper bound on its version"}
