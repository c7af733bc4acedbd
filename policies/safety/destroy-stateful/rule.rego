# METADATA
# description: A resource that holds data is destroyed or replaced
# custom:
#   severity: deny
package rules.safety["destroy-stateful"]

import data.lib.finding
import data.lib.plan

findings contains finding.about(change, _message(change)) if {
	some type in _stateful
	some change in input.changes[type]
	plan.destroys(change)
	not _holds_nothing(type, change.before)
}

_message(change) := "The object left over from an earlier replacement is destroyed, and its data with it. Copy what you need from it first." if {
	change.deposed
} else := "It is destroyed, and its data with it. If it was renamed, add a `moved` block; to stop managing it and keep it, add a `removed` block." if {
	change.action == "delete"
} else := $"It is destroyed and created again, and its data is lost. Restore `{concat("`, `", change.forced_by)}`, or move the data to a new resource first." if {
	change.forced_by
} else := "It is destroyed and created again, and its data is lost. Untaint it or remove what asks for the replacement, or move the data first."

# A read replica is a copy of data that lives on.
_holds_nothing("aws_db_instance", before) if before.replicate_source_db

_holds_nothing("google_sql_database_instance", before) if before.master_instance_name

# With these the provider only drops the resource from the state.
_holds_nothing(_, before) if before.deletion_policy == "ABANDON"

_holds_nothing(_, before) if before.skip_destroy == true

_stateful := {
	"aws_backup_vault", "aws_cognito_user_pool", "aws_db_instance", "aws_docdb_cluster",
	"aws_dynamodb_table", "aws_ebs_volume", "aws_ecr_repository", "aws_efs_file_system",
	"aws_elasticsearch_domain", "aws_fsx_lustre_file_system", "aws_fsx_ontap_volume",
	"aws_fsx_openzfs_file_system", "aws_fsx_windows_file_system", "aws_glacier_vault",
	"aws_keyspaces_table", "aws_kinesis_stream", "aws_memorydb_cluster", "aws_msk_cluster",
	"aws_neptune_cluster", "aws_opensearch_domain", "aws_rds_cluster", "aws_redshift_cluster",
	"aws_redshiftserverless_namespace", "aws_s3_bucket", "aws_timestreamwrite_table",
	"azurerm_container_registry", "azurerm_cosmosdb_account", "azurerm_cosmosdb_sql_container",
	"azurerm_cosmosdb_sql_database", "azurerm_managed_disk", "azurerm_mssql_database",
	"azurerm_mssql_managed_instance", "azurerm_mssql_server", "azurerm_mysql_flexible_database",
	"azurerm_mysql_flexible_server", "azurerm_postgresql_flexible_server",
	"azurerm_postgresql_flexible_server_database", "azurerm_recovery_services_vault",
	"azurerm_storage_account", "azurerm_storage_container", "azurerm_storage_share",
	"cloudflare_d1_database", "cloudflare_r2_bucket", "cloudflare_workers_kv_namespace",
	"digitalocean_database_cluster", "digitalocean_database_db", "digitalocean_spaces_bucket",
	"digitalocean_volume",
	"google_alloydb_cluster", "google_artifact_registry_repository", "google_bigquery_dataset",
	"google_bigtable_instance", "google_bigtable_table", "google_compute_disk",
	"google_compute_region_disk", "google_filestore_instance", "google_firestore_database",
	"google_spanner_database", "google_spanner_instance", "google_sql_database",
	"google_sql_database_instance", "google_storage_bucket",
	"hcloud_volume",
	"kubernetes_persistent_volume_claim", "kubernetes_persistent_volume_claim_v1",
	"yandex_compute_disk", "yandex_mdb_clickhouse_cluster", "yandex_mdb_kafka_cluster",
	"yandex_mdb_mongodb_cluster", "yandex_mdb_mysql_cluster", "yandex_mdb_mysql_database",
	"yandex_mdb_postgresql_cluster", "yandex_mdb_postgresql_database", "yandex_storage_bucket",
	"yandex_ydb_database_serverless",
}
