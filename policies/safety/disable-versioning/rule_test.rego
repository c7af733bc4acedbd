package tests["disable-versioning"]

import data.lib.fixture
import data.lib.plan

rule := "disable-versioning"

status(value) := {"versioning_configuration": [{"status": value}]}

test_suspended if fixture.hit(rule, fixture.update("aws_s3_bucket_versioning", status("Enabled"), status("Suspended")), "recovered")

test_enabled if fixture.miss(rule, fixture.update("aws_s3_bucket_versioning", status("Suspended"), status("Enabled")))

test_unknown if fixture.undecided(rule, fixture.update("aws_s3_bucket_versioning", status("Enabled"), status(plan.unknown)))
