package tests["unbounded-provider"]

import data.lib.fixture

rule := "unbounded-provider"

test_no_version if fixture.hit(rule, {"hygiene": {"providers": [{"place": {}, "name": "hashicorp/aws", "bound": "none"}]}}, "no version")

test_lower_bound if fixture.hit(rule, {"hygiene": {"providers": [{"place": {}, "name": "hashicorp/aws", "bound": "lower"}]}}, "no upper bound")

test_bounded if fixture.miss(rule, {"hygiene": {"providers": [{"place": {}, "name": "hashicorp/aws", "bound": "upper"}]}})
