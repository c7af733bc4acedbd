package tests["destroy-dns-zone"]

import data.lib.fixture
import data.lib.plan

rule := "destroy-dns-zone"

test_destroyed if fixture.hit(rule, fixture.delete("aws_route53_zone", {}), "It is destroyed")

test_replaced_for_an_unknown_value if fixture.hit(rule, fixture.replace("aws_route53_zone", {}, {"region": plan.unknown}), "It is replaced")

test_updated if fixture.miss(rule, fixture.update("aws_route53_zone", {}, {}))
