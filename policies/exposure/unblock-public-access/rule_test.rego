package tests["unblock-public-access"]

import data.lib.fixture
import data.lib.plan

rule := "unblock-public-access"

type := "aws_s3_bucket_public_access_block"

block(changes) := object.union({"bucket": "b", "block_public_acls": true, "block_public_policy": true, "ignore_public_acls": true, "restrict_public_buckets": true}, changes)

test_flag_off if fixture.hit(rule, fixture.create(type, block({"block_public_policy": false})), "Set `block_public_policy` to")

test_all_on if fixture.miss(rule, fixture.create(type, block({})))

test_improved if fixture.miss(rule, fixture.update(type, {"bucket": "b"}, block({"block_public_policy": false})))

test_removed if fixture.hit(rule, fixture.delete(type, block({})), "Keep it")

test_removed_with_its_bucket if fixture.miss(rule, object.union(fixture.delete(type, block({})), fixture.delete("aws_s3_bucket", {"bucket": "b"})))

test_google if fixture.hit(rule, fixture.update("google_storage_bucket", {"public_access_prevention": "enforced"}, {"public_access_prevention": "inherited"}), "Restore")

test_unknown if fixture.undecided(rule, fixture.create(type, block({"block_public_acls": plan.unknown})))
