package tests["force-destroy"]

import data.lib.fixture
import data.lib.plan

rule := "force-destroy"

forced := {"force_destroy": true}

test_switched_on if fixture.hit(rule, fixture.update("aws_s3_bucket", {}, forced), "`force_destroy`")

test_off if fixture.miss(rule, fixture.create("aws_s3_bucket", {"force_destroy": false}))

test_as_before if fixture.miss(rule, fixture.update("aws_s3_bucket", forced, forced))

test_unknown if fixture.undecided(rule, fixture.create("aws_s3_bucket", {"force_destroy": plan.unknown}))
