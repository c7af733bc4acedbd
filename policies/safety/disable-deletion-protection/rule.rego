# METADATA
# description: Deletion protection is switched off
# custom:
#   severity: warn
package rules.safety["disable-deletion-protection"]

import data.lib.setting

findings := setting.switched_off(settings, "it loses its protection from deletion")

settings := [
	["aws_alb", "enable_deletion_protection", false],
	["aws_cognito_user_pool", "deletion_protection", "INACTIVE"],
	["aws_db_instance", "deletion_protection", false],
	["aws_docdb_cluster", "deletion_protection", false],
	["aws_dynamodb_table", "deletion_protection_enabled", false],
	["aws_eks_cluster", "deletion_protection", false],
	["aws_instance", "disable_api_termination", false],
	["aws_lb", "enable_deletion_protection", false],
	["aws_neptune_cluster", "deletion_protection", false],
	["aws_rds_cluster", "deletion_protection", false],
	["aws_rds_global_cluster", "deletion_protection", false],
	["google_bigquery_table", "deletion_protection", false],
	["google_bigtable_instance", "deletion_protection", false],
	["google_compute_instance", "deletion_protection", false],
	["google_container_cluster", "deletion_protection", false],
	["google_filestore_instance", "deletion_protection_enabled", false],
	["google_firestore_database", "delete_protection_state", "DELETE_PROTECTION_DISABLED"],
	["google_spanner_database", "deletion_protection", false],
	["google_sql_database_instance", "deletion_protection", false],
	["google_sql_database_instance", "settings.deletion_protection_enabled", false],
	["hcloud_server", "delete_protection", false],
	["hcloud_volume", "delete_protection", false],
	["yandex_mdb_mysql_cluster", "deletion_protection", false],
	["yandex_mdb_postgresql_cluster", "deletion_protection", false],
]
