# METADATA
# description: Logs, backups or messages are kept for less time than before
# custom:
#   severity: warn
package rules.safety["shorten-retention"]

import data.lib.finding
import data.lib.plan

findings contains found if {
	some [type, path, zero] in settings
	some change in input.changes[type]
	change.action == "update"
	some before in plan.at(change.before, path)
	some after in plan.at(change.after, path)
	found := _judge(change, path, _span(before, zero), _span(after, zero))
}

_judge(change, path, before, after) := finding.undecided(change, path, "it keeps data for less time") if {
	after == plan.unknown
} else := finding.about(change, $"`{path}` is lowered, so whatever is older than the new limit is deleted. Export what you need first, or restore the value.") if {
	after < before
}

# Undefined for a zero that means off, which is for disable-backups to judge.
_span(value, zero) := 1000000000 if {
	value in {0, null}
	zero == "forever"
} else := value if {
	not value in {0, null}
}

# The last column says what zero means.
settings := [
	["aws_cloudwatch_log_group", "retention_in_days", "forever"],
	["aws_db_instance", "backup_retention_period", "off"],
	["aws_docdb_cluster", "backup_retention_period", "off"],
	["aws_kinesis_stream", "retention_period", "off"],
	["aws_rds_cluster", "backup_retention_period", "off"],
	["aws_sqs_queue", "message_retention_seconds", "off"],
	["azurerm_log_analytics_workspace", "retention_in_days", "off"],
	["azurerm_mysql_flexible_server", "backup_retention_days", "off"],
	["azurerm_postgresql_flexible_server", "backup_retention_days", "off"],
	["google_logging_project_bucket_config", "retention_days", "off"],
	["yandex_mdb_postgresql_cluster", "config.backup_retain_period_days", "off"],
]
