package tests["no-lock-file"]

import data.lib.fixture

rule := "no-lock-file"

test_absent if fixture.hit(rule, {"hygiene": {"lock_file": {"place": {}, "committed": false}}}, "commit that file")

test_committed if fixture.miss(rule, {"hygiene": {"lock_file": {"place": {}, "committed": true}}})

test_outside_git if fixture.miss(rule, {"hygiene": {}})
