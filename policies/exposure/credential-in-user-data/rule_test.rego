package tests["credential-in-user-data"]

import data.lib.fixture
import data.lib.plan

rule := "credential-in-user-data"

server(script) := fixture.create("aws_instance", {"user_data": script})

test_assignment if fixture.hit(rule, server("export DB_PASSWORD=correct-horse"), "`user_data`")

test_encoded if fixture.hit(rule, fixture.create("aws_launch_template", {"user_data": base64.encode("API_KEY='0123456789'")}), "secret store")

test_fetched if fixture.miss(rule, server("DB_PASSWORD=$(aws ssm get-parameter --name db)"))

test_unknown if fixture.undecided(rule, server(plan.unknown))
