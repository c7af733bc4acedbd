package tests["credential-in-environment"]

import data.lib.fixture
import data.lib.plan

rule := "credential-in-environment"

variables(values) := {"environment": [{"variables": values}]}

lambda(values) := fixture.create("aws_lambda_function", variables(values))

test_map if fixture.hit(rule, lambda({"DB_PASSWORD": "hunter2", "DB_HOST": "db"}), "read `DB_PASSWORD`.")

test_container if {
	containers := json.marshal([{"environment": [{"name": "API_KEY", "value": "abc123"}]}])
	fixture.hit(rule, fixture.create("aws_ecs_task_definition", {"container_definitions": containers}), "`API_KEY`")
}

test_block if {
	variable := {"name": "NPM_TOKEN", "value": "npm-token", "type": "PLAINTEXT"}
	fixture.hit(rule, fixture.create("aws_codebuild_project", {"environment": [{"environment_variable": [variable]}]}), "`NPM_TOKEN`")
	fixture.miss(rule, fixture.create("aws_codebuild_project", {"environment": [{"environment_variable": [object.union(variable, {"type": "SECRETS_MANAGER"})]}]}))
}

test_reference if fixture.miss(rule, lambda({"DB_SECRET": "arn:aws:secretsmanager:eu-west-1:111122223333:secret:db"}))

test_rotated if fixture.miss(rule, fixture.update("aws_lambda_function", variables({"TOKEN": "old"}), variables({"TOKEN": "new"})))

test_unknown_value if fixture.undecided(rule, lambda({"DB_SECRET": plan.unknown}))

test_unknown_map if fixture.undecided(rule, lambda(plan.unknown))
