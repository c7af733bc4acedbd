package tests["public-snapshot"]

import data.lib.fixture
import data.lib.plan

rule := "public-snapshot"

test_shared_with_all if fixture.hit(rule, fixture.create("aws_db_snapshot", {"shared_accounts": ["all"]}), "`shared_accounts`")

test_one_account if fixture.miss(rule, fixture.create("aws_db_snapshot", {"shared_accounts": ["111122223333"]}))

test_unknown if fixture.undecided(rule, fixture.create("aws_db_snapshot", {"shared_accounts": [plan.unknown]}))
