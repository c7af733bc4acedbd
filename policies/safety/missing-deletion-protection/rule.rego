# METADATA
# description: A new database has no deletion protection
# custom:
#   severity: warn
package rules.safety["missing-deletion-protection"]

import data.lib.setting

findings := setting.weak_from_the_start(settings, "a single command can delete it")

settings := [
	["aws_db_instance", "deletion_protection", {false, null}, "`true`", ["replicate_source_db"]],
	["aws_docdb_cluster", "deletion_protection", {false, null}, "`true`"],
	["aws_neptune_cluster", "deletion_protection", {false, null}, "`true`"],
	["aws_rds_cluster", "deletion_protection", {false, null}, "`true`"],
	["google_spanner_database", "deletion_protection", {false}, "`true`"],
	["google_sql_database_instance", "deletion_protection", {false}, "`true`", ["master_instance_name"]],
	["yandex_mdb_mysql_cluster", "deletion_protection", {false, null}, "`true`"],
	["yandex_mdb_postgresql_cluster", "deletion_protection", {false, null}, "`true`"],
]
