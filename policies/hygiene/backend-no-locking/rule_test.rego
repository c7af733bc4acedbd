package tests["backend-no-locking"]

import data.lib.fixture

rule := "backend-no-locking"

test_unlocked if fixture.hit(rule, {"hygiene": {"s3_backend": {"place": {}, "locks": false}}}, "use_lockfile")

test_locked if fixture.miss(rule, {"hygiene": {"s3_backend": {"place": {}, "locks": true}}})

test_partial if fixture.miss(rule, {"hygiene": {}})
