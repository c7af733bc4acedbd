package tests["disable-backups"]

import data.lib.fixture
import data.lib.plan

rule := "disable-backups"

week := {"backup_retention_period": 7}

test_zero_days if fixture.hit(rule, fixture.update("aws_db_instance", week, {"backup_retention_period": 0}), "backups stop")

test_nested if {
	before := {"settings": [{"backup_configuration": [{"enabled": true}]}]}
	after := {"settings": [{"backup_configuration": [{"enabled": false}]}]}
	fixture.hit(rule, fixture.update("google_sql_database_instance", before, after), "`settings.backup_configuration.enabled`")
}

test_fewer_days if fixture.miss(rule, fixture.update("aws_db_instance", week, {"backup_retention_period": 1}))

test_destroyed if fixture.miss(rule, fixture.delete("aws_db_instance", week))

test_unknown if fixture.undecided(rule, fixture.update("aws_db_instance", week, {"backup_retention_period": plan.unknown}))
