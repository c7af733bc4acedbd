# METADATA
# description: The root uses providers and has no lock file in git
# custom:
#   severity: warn
package rules.hygiene["no-lock-file"]

import data.lib.finding

findings contains object.union(input.hygiene.lock_file.place, finding.general(_message)) if {
	input.hygiene.lock_file.committed == false
}

_message := "The root has no `.terraform.lock.hcl` in git, so plan and apply can use different provider versions. Run `init` and commit that file."
