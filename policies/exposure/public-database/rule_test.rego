package tests["public-database"]

import data.lib.fixture
import data.lib.plan

rule := "public-database"

public := {"publicly_accessible": true}

test_public if fixture.hit(rule, fixture.create("aws_db_instance", public), "Set `publicly_accessible` to `false`")

test_private if fixture.miss(rule, fixture.create("aws_db_instance", {}))

test_as_before if fixture.miss(rule, fixture.update("aws_db_instance", public, public))

test_google if fixture.hit(rule, fixture.create("google_sql_database_instance", {"settings": [{"ip_configuration": [{"authorized_networks": [{"value": "0.0.0.0/0"}]}]}]}), "own range")

test_azure_services_only if fixture.miss(rule, fixture.create("azurerm_mssql_firewall_rule", {"start_ip_address": "0.0.0.0", "end_ip_address": "0.0.0.0"}))

test_unknown if fixture.undecided(rule, fixture.create("aws_db_instance", {"publicly_accessible": plan.unknown}))
