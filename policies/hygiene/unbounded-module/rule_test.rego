package tests["unbounded-module"]

import data.lib.fixture

rule := "unbounded-module"

test_no_version if fixture.hit(rule, {"hygiene": {"registry_modules": [{"place": {}, "name": "vpc", "bound": "none"}]}}, "no version")

test_lower_bound if fixture.hit(rule, {"hygiene": {"registry_modules": [{"place": {}, "name": "vpc", "bound": "lower"}]}}, "no upper bound")

test_bounded if fixture.miss(rule, {"hygiene": {"registry_modules": [{"place": {}, "name": "vpc", "bound": "upper"}]}})
