package tests["no-required-version"]

import data.lib.fixture

rule := "no-required-version"

test_absent if fixture.hit(rule, {"hygiene": {"root": {"place": {}, "requires_version": false}}}, "Add one")

test_present if fixture.miss(rule, {"hygiene": {"root": {"place": {}, "requires_version": true}}})

test_no_files if fixture.miss(rule, {"hygiene": {}})
