package tests["destroy-cluster"]

import data.lib.fixture
import data.lib.plan

rule := "destroy-cluster"

test_destroyed if fixture.hit(rule, fixture.delete("google_container_cluster", {}), "It is destroyed")

test_replaced_for_an_unknown_value if fixture.hit(rule, fixture.replace("google_container_cluster", {}, {"region": plan.unknown}), "It is replaced")

test_updated if fixture.miss(rule, fixture.update("google_container_cluster", {}, {}))
