package tests["long-lived-key"]

import data.lib.fixture
import data.lib.plan

rule := "long-lived-key"

test_created if fixture.hit(rule, fixture.create("aws_iam_access_key", {"user": "ci"}), "does not expire")

test_for_an_unknown_user if fixture.hit(rule, fixture.create("aws_iam_access_key", {"user": plan.unknown}), "does not expire")

test_rotated if fixture.miss(rule, fixture.replace("aws_iam_access_key", {}, {}))
