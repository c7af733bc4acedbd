package tests["shorten-retention"]

import data.lib.fixture
import data.lib.plan

rule := "shorten-retention"

logs(before, after) := fixture.update("aws_cloudwatch_log_group", {"retention_in_days": before}, {"retention_in_days": after})

test_lowered if fixture.hit(rule, logs(365, 30), "`retention_in_days` is lowered")

test_no_longer_forever if fixture.hit(rule, logs(0, 365), "lowered")

test_raised if fixture.miss(rule, logs(30, 365))

test_now_forever if fixture.miss(rule, logs(30, 0))

test_backups_off if fixture.miss(rule, fixture.update("aws_db_instance", {"backup_retention_period": 7}, {"backup_retention_period": 0}))

test_unknown if fixture.undecided(rule, logs(30, plan.unknown))
