package tests["disable-audit-log"]

import data.lib.fixture
import data.lib.plan

rule := "disable-audit-log"

on := {"enable_logging": true}

test_switched_off if fixture.hit(rule, fixture.update("aws_cloudtrail", on, {"enable_logging": false}), "`enable_logging`")

test_destroyed if fixture.hit(rule, fixture.delete("aws_cloudtrail", on), "successor")

test_replaced if fixture.miss(rule, fixture.replace("aws_cloudtrail", on, on))

test_unknown if fixture.undecided(rule, fixture.update("aws_cloudtrail", on, {"enable_logging": plan.unknown}))
