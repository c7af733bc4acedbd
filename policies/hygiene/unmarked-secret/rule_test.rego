package tests["unmarked-secret"]

import data.lib.fixture

rule := "unmarked-secret"

test_variable if fixture.hit(rule, {"hygiene": {"unmarked_secrets": [{"place": {}, "kind": "variable", "name": "token"}]}}, "variable `token`")

test_none if fixture.miss(rule, {"hygiene": {"unmarked_secrets": []}})
