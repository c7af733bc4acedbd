# METADATA
# description: A bucket or repository can be destroyed while it still holds data
# custom:
#   severity: warn
package rules.safety["force-destroy"]

import data.lib.setting

findings := setting.weak(settings, "destroying it would delete its contents rather than fail")

settings := [
	["aws_backup_vault", "force_destroy", {true}, "`false`"],
	["aws_ecr_repository", "force_delete", {true}, "`false`"],
	["aws_route53_zone", "force_destroy", {true}, "`false`"],
	["aws_s3_bucket", "force_destroy", {true}, "`false`"],
	["digitalocean_spaces_bucket", "force_destroy", {true}, "`false`"],
	["google_bigquery_dataset", "delete_contents_on_destroy", {true}, "`false`"],
	["google_spanner_instance", "force_destroy", {true}, "`false`"],
	["google_storage_bucket", "force_destroy", {true}, "`false`"],
	["yandex_storage_bucket", "force_destroy", {true}, "`false`"],
]
