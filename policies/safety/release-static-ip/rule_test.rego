package tests["release-static-ip"]

import data.lib.fixture
import data.lib.plan

rule := "release-static-ip"

test_destroyed if fixture.hit(rule, fixture.delete("aws_eip", {}), "It is destroyed")

test_replaced_for_an_unknown_value if fixture.hit(rule, fixture.replace("aws_eip", {}, {"region": plan.unknown}), "It is replaced")

test_updated if fixture.miss(rule, fixture.update("aws_eip", {}, {}))
