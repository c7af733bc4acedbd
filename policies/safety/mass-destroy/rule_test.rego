package tests["mass-destroy"]

import data.lib.fixture
import data.lib.plan

rule := "mass-destroy"

many(type, total, change) := {"changes": {type: [object.union(change, {"address": $"a[{i}]"}) | some i in numbers.range(1, total)]}}

test_twenty if fixture.hit(rule, many("aws_subnet", 20, {"action": "delete"}), "20 resources")

test_replaced_for_an_unknown_value if fixture.hit(rule, many("aws_subnet", 20, {"action": "replace", "after": {"vpc_id": plan.unknown}}), "20")

test_nineteen if fixture.miss(rule, many("aws_subnet", 19, {"action": "delete"}))

test_nothing_in_the_cloud if fixture.miss(rule, many("terraform_data", 20, {"action": "delete"}))
