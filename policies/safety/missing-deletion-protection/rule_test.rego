package tests["missing-deletion-protection"]

import data.lib.fixture
import data.lib.plan

rule := "missing-deletion-protection"

test_left_out if fixture.hit(rule, fixture.create("aws_rds_cluster", {}), "Set `deletion_protection` to `true`")

test_set if fixture.miss(rule, fixture.create("aws_rds_cluster", {"deletion_protection": true}))

test_existing if fixture.miss(rule, fixture.update("aws_rds_cluster", {}, {}))

test_unknown if fixture.undecided(rule, fixture.create("aws_rds_cluster", {"deletion_protection": plan.unknown}))
