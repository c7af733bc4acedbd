package tests["plaintext-credential"]

import data.lib.fixture
import data.lib.plan

rule := "plaintext-credential"

parameter(name, type) := fixture.create("aws_ssm_parameter", {"name": name, "type": type})

test_literal if {
	change := {"address": "a", "action": "create", "after": {}, "literal_secrets": ["password"]}
	fixture.hit(rule, {"changes": {"aws_db_instance": [change]}}, "`password` is written in the code")
}

test_from_a_variable if fixture.miss(rule, fixture.create("aws_db_instance", {"password": "hunter2"}))

test_plain_parameter if fixture.hit(rule, parameter("/app/db-password", "String"), "`SecureString`")

test_secure_parameter if fixture.miss(rule, parameter("/app/db-password", "SecureString"))

test_ordinary_parameter if fixture.miss(rule, parameter("/app/region", "String"))

test_unknown if fixture.undecided(rule, parameter("/app/token", plan.unknown))
