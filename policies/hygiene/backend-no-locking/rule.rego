# METADATA
# description: An S3 backend does not lock the state
# custom:
#   severity: warn
package rules.hygiene["backend-no-locking"]

import data.lib.finding

findings contains object.union(input.hygiene.s3_backend.place, finding.general(_message)) if {
	input.hygiene.s3_backend.locks == false
}

_message := "The S3 backend does not lock the state, so two runs at once can overwrite each other's changes. Set `use_lockfile = true`, or `dynamodb_table` before version 1.10."
