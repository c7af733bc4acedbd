# METADATA
# description: A snapshot or machine image is shared with everyone
# custom:
#   severity: deny
package rules.exposure["public-snapshot"]

import data.lib.setting

findings contains found if some found in setting.weak(settings, "anyone can copy it and read what is on it")

_everyone := {"allAuthenticatedUsers", "allUsers"}

settings := [
	["aws_ami_launch_permission", "group", {"all"}, "`null` and name an `account_id`"],
	["aws_db_cluster_snapshot", "shared_accounts", {"all"}, "a list of account IDs"],
	["aws_db_snapshot", "shared_accounts", {"all"}, "a list of account IDs"],
	["aws_db_snapshot_copy", "shared_accounts", {"all"}, "a list of account IDs"],
	["google_compute_image_iam_binding", "members", _everyone, "named principals"],
	["google_compute_image_iam_member", "member", _everyone, "a named principal"],
	["google_compute_snapshot_iam_binding", "members", _everyone, "named principals"],
	["google_compute_snapshot_iam_member", "member", _everyone, "a named principal"],
]
