package tests["missing-backups"]

import data.lib.fixture
import data.lib.plan

rule := "missing-backups"

test_left_out if fixture.hit(rule, fixture.create("aws_db_instance", {}), "`backup_retention_period`")

test_set if fixture.miss(rule, fixture.create("aws_db_instance", {"backup_retention_period": 7}))

test_replica if fixture.miss(rule, fixture.create("aws_db_instance", {"replicate_source_db": plan.unknown}))

test_existing if fixture.miss(rule, fixture.update("aws_db_instance", {"backup_retention_period": 7}, {"backup_retention_period": 0}))

test_unknown if fixture.undecided(rule, fixture.create("aws_db_instance", {"backup_retention_period": plan.unknown}))
