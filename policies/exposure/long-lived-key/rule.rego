# METADATA
# description: An access key that does not expire is created
# custom:
#   severity: warn
package rules.exposure["long-lived-key"]

import data.lib.finding

findings contains finding.about(change, message) if {
	message := "This key does not expire, and its secret is stored in the state. Use a role or workload identity federation instead."
	some type in _types
	some change in input.changes[type]
	change.action == "create"
}

_types := {
	"aws_iam_access_key",
	"google_service_account_key",
	"google_storage_hmac_key",
	"yandex_iam_service_account_key",
	"yandex_iam_service_account_static_access_key",
}
