package tests["major-upgrade"]

import data.lib.fixture

rule := "major-upgrade"

test_upgrade if fixture.hit(rule, {"hygiene": {"upgrades": [{"place": {}, "kind": "module", "name": "vpc", "from": 4, "to": 5}]}}, "version 4 to 5")

test_none if fixture.miss(rule, {"hygiene": {"upgrades": []}})
