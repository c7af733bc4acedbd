package tests["backend-no-encryption"]

import data.lib.fixture

rule := "backend-no-encryption"

test_plain if fixture.hit(rule, {"hygiene": {"s3_backend": {"place": {}, "encrypts": false}}}, "encrypt = true")

test_encrypted if fixture.miss(rule, {"hygiene": {"s3_backend": {"place": {}, "encrypts": true}}})

test_other_service if fixture.miss(rule, {"hygiene": {"s3_backend": {"place": {}, "custom_endpoint": true}}})

test_partial if fixture.miss(rule, {"hygiene": {}})
