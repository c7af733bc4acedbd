package tests["skip-final-snapshot"]

import data.lib.fixture
import data.lib.plan

rule := "skip-final-snapshot"

skips := {"skip_final_snapshot": true}

test_skipped if fixture.hit(rule, fixture.create("aws_db_instance", skips), "`final_snapshot_identifier`")

test_kept if fixture.miss(rule, fixture.create("aws_db_instance", {"skip_final_snapshot": false}))

test_as_before if fixture.miss(rule, fixture.update("aws_db_instance", skips, skips))

test_unknown if fixture.undecided(rule, fixture.create("aws_db_instance", {"skip_final_snapshot": plan.unknown}))
