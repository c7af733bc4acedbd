package tests["destroy-key"]

import data.lib.fixture
import data.lib.plan

rule := "destroy-key"

test_destroyed if fixture.hit(rule, fixture.delete("aws_kms_key", {}), "It is destroyed")

test_replaced_for_an_unknown_value if fixture.hit(rule, fixture.replace("aws_kms_key", {}, {"region": plan.unknown}), "It is replaced")

test_updated if fixture.miss(rule, fixture.update("aws_kms_key", {}, {}))
