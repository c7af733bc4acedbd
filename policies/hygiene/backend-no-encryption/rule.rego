# METADATA
# description: An S3 backend does not ask for encryption
# custom:
#   severity: warn
package rules.hygiene["backend-no-encryption"]

import data.lib.finding

findings contains object.union(backend.place, finding.general(_message)) if {
	backend := input.hygiene.s3_backend
	not backend.encrypts
	not backend.custom_endpoint
}

_message := "The S3 backend does not ask for encryption, which leaves the state's secrets to the bucket's default. Set `encrypt = true`, and `kms_key_id` for a key of your own."
