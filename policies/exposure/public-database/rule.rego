# METADATA
# description: A database gets a public address or accepts connections from anywhere
# custom:
#   severity: deny
package rules.exposure["public-database"]

import data.lib.setting

findings contains found if some found in setting.weak(settings, "the database is exposed to the internet")

_internet := {"0.0.0.0/0", "::/0"}

settings := [
	["aws_db_instance", "publicly_accessible", {true}, "`false`"],
	["aws_dms_replication_instance", "publicly_accessible", {true}, "`false`"],
	["aws_lightsail_database", "publicly_accessible", {true}, "`false`"],
	["aws_neptune_cluster_instance", "publicly_accessible", {true}, "`false`"],
	["aws_rds_cluster_instance", "publicly_accessible", {true}, "`false`"],
	["aws_redshift_cluster", "publicly_accessible", {true}, "`false`"],
	["aws_redshiftserverless_workgroup", "publicly_accessible", {true}, "`false`"],
	["azurerm_mssql_firewall_rule", "end_ip_address", {"255.255.255.255"}, "the end of your own range"],
	["azurerm_mysql_flexible_server_firewall_rule", "end_ip_address", {"255.255.255.255"}, "the end of your own range"],
	["azurerm_postgresql_flexible_server_firewall_rule", "end_ip_address", {"255.255.255.255"}, "the end of your own range"],
	["google_sql_database_instance", "settings.ip_configuration.authorized_networks.value", _internet, "your own range"],
	["yandex_mdb_mysql_cluster", "host.assign_public_ip", {true}, "`false`"],
	["yandex_mdb_postgresql_cluster", "host.assign_public_ip", {true}, "`false`"],
]
