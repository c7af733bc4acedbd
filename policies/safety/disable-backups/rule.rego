# METADATA
# description: Backups are switched off
# custom:
#   severity: deny
package rules.safety["disable-backups"]

import data.lib.setting

findings := setting.switched_off(settings, "its backups stop")

settings := [
	["aws_db_instance", "backup_retention_period", 0],
	["aws_dynamodb_table", "point_in_time_recovery.enabled", false],
	["aws_efs_backup_policy", "backup_policy.status", "DISABLED"],
	["aws_elasticache_cluster", "snapshot_retention_limit", 0],
	["aws_elasticache_replication_group", "snapshot_retention_limit", 0],
	["aws_memorydb_cluster", "snapshot_retention_limit", 0],
	["aws_redshift_cluster", "automated_snapshot_retention_period", 0],
	["digitalocean_droplet", "backups", false],
	["google_alloydb_cluster", "continuous_backup_config.enabled", false],
	["google_firestore_database", "point_in_time_recovery_enablement", "POINT_IN_TIME_RECOVERY_DISABLED"],
	["google_sql_database_instance", "settings.backup_configuration.enabled", false],
	["google_sql_database_instance", "settings.backup_configuration.point_in_time_recovery_enabled", false],
	["hcloud_server", "backups", false],
]
