package tests["legacy-metadata"]

import data.lib.fixture
import data.lib.plan

rule := "legacy-metadata"

tokens(value) := {"metadata_options": [{"http_tokens": value}]}

test_optional if fixture.hit(rule, fixture.create("aws_instance", tokens("optional")), "`required`")

test_required if fixture.miss(rule, fixture.create("aws_instance", tokens("required")))

test_left_to_the_image if fixture.miss(rule, fixture.create("aws_instance", {}))

test_unknown if fixture.undecided(rule, fixture.create("aws_launch_template", tokens(plan.unknown)))
