package tests["open-role-trust"]

import data.lib.fixture
import data.lib.plan

rule := "open-role-trust"

policy(statement) := json.marshal({"Statement": [object.union({"Effect": "Allow"}, statement)]})

role(statement) := fixture.create("aws_iam_role", {"assume_role_policy": policy(statement)})

github(claims) := role({
	"Principal": {"Federated": "arn:aws:iam::111122223333:oidc-provider/token.actions.githubusercontent.com"},
	"Condition": {"StringLike": claims},
})

test_anyone if fixture.hit(rule, role({"Principal": {"AWS": "*"}}), "Anyone")

test_service if fixture.miss(rule, role({"Principal": {"Service": "lambda.amazonaws.com"}}))

test_audience_alone if fixture.hit(rule, github({"token.actions.githubusercontent.com:aud": "sts.amazonaws.com"}), "GitHub")

test_any_repository if fixture.hit(rule, github({"token.actions.githubusercontent.com:sub": "repo:*"}), "GitHub")

test_one_owner if fixture.miss(rule, github({"token.actions.githubusercontent.com:sub": ["repo:acme/*"]}))

test_unknown if fixture.undecided(rule, fixture.create("aws_iam_role", {"assume_role_policy": plan.unknown}))
