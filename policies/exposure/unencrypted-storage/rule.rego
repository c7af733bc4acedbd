# METADATA
# description: A disk, database or file system is not encrypted at rest
# custom:
#   severity: warn
package rules.exposure["unencrypted-storage"]

import data.lib.setting

findings := setting.weak(settings, "its data may be stored unencrypted")

# A launch template and a cache keep this switch as a string.
_off := {false, "false"}

_off_or_unset := _off | {null}

settings := [
	["aws_db_instance", "storage_encrypted", _off_or_unset, "`true`", ["replicate_source_db", "restore_to_point_in_time", "snapshot_identifier"]],
	["aws_docdb_cluster", "storage_encrypted", _off_or_unset, "`true`", ["snapshot_identifier"]],
	["aws_ebs_encryption_by_default", "enabled", _off, "`true`"],
	["aws_ebs_volume", "encrypted", _off_or_unset, "`true`", ["snapshot_id"]],
	["aws_efs_file_system", "encrypted", _off_or_unset, "`true`"],
	["aws_elasticache_replication_group", "at_rest_encryption_enabled", _off, "`true`"],
	["aws_elasticsearch_domain", "encrypt_at_rest.enabled", _off_or_unset, "`true`"],
	["aws_instance", "ebs_block_device.encrypted", _off, "`true`"],
	["aws_instance", "root_block_device.encrypted", _off, "`true`"],
	["aws_launch_template", "block_device_mappings.ebs.encrypted", _off, "`true`"],
	["aws_neptune_cluster", "storage_encrypted", _off_or_unset, "`true`", ["snapshot_identifier"]],
	["aws_opensearch_domain", "encrypt_at_rest.enabled", _off_or_unset, "`true`"],
	["aws_rds_cluster", "storage_encrypted", _off_or_unset, "`true`", ["global_cluster_identifier", "restore_to_point_in_time", "snapshot_identifier"]],
	["aws_redshift_cluster", "encrypted", _off, "`true`"],
	["azurerm_mssql_database", "transparent_data_encryption_enabled", _off, "`true`"],
]
