# METADATA
# description: A database will leave no snapshot when it is destroyed
# custom:
#   severity: warn
package rules.safety["skip-final-snapshot"]

import data.lib.setting

findings := setting.weak(settings, "destroying it would leave no snapshot")

_keep := "`false` and name a `final_snapshot_identifier`"

settings := [
	["aws_db_instance", "skip_final_snapshot", {true}, _keep, ["replicate_source_db"]],
	["aws_docdb_cluster", "skip_final_snapshot", {true}, _keep],
	["aws_neptune_cluster", "skip_final_snapshot", {true}, _keep],
	["aws_rds_cluster", "skip_final_snapshot", {true}, _keep],
	["aws_redshift_cluster", "skip_final_snapshot", {true}, _keep],
]
