# METADATA
# description: A new database has no automatic backups
# custom:
#   severity: warn
package rules.safety["missing-backups"]

import data.lib.setting

findings := setting.weak_from_the_start(settings, "it has no automatic backups")

settings := [
	["aws_db_instance", "backup_retention_period", {0, null}, "`7` or more", ["replicate_source_db", "snapshot_identifier"]],
	["aws_redshift_cluster", "automated_snapshot_retention_period", {0}, "`7` or more"],
	["google_sql_database_instance", "settings.backup_configuration.enabled", {false, null}, "`true`", ["master_instance_name", "clone"]],
]
