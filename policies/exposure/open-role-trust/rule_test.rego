package tests["open-role-trust"]

import data.lib.fixture
import data.lib.plan

rule := "open-role-trust"

policy(statement) := json.marshal({"Statement": [object.union({"Effect": "Allow", "Action": "sts:AssumeRole*"}, statement)]})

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

trust(statements) := fixture.create("aws_iam_role", {"assume_role_policy": json.marshal({"Statement": statements})})

from_github(effect, action, condition) := {
	"Effect": effect,
	"Action": action,
	"Principal": {"Federated": "arn:aws:iam::111122223333:oidc-provider/token.actions.githubusercontent.com"},
	"Condition": condition,
}

web := "sts:AssumeRoleWithWebIdentity"

ours := {"token.actions.githubusercontent.com:sub": "repo:acme/infra:*"}

test_all_but_one if fixture.hit(rule, trust([from_github("Allow", web, {"StringNotEquals": ours})]), "GitHub")

test_visibility if fixture.hit(rule, github({"token.actions.githubusercontent.com:repository_visibility": "private"}), "GitHub")

test_subject_is_never_absent if fixture.miss(rule, trust([from_github("Allow", web, {"ForAllValues:StringLike": ours})]))

test_tagging_apart if fixture.miss(rule, trust([from_github("Allow", web, {"StringLike": ours}), from_github("Allow", "sts:TagSession", {})]))

test_anyone_may_tag if fixture.miss(rule, role({"Principal": "*", "Action": "sts:TagSession"}))

test_action_patterns if {
	every action in ["*", "sts:*", "STS:Assume*", ["sts:TagSession", web]] {
		fixture.hit(rule, trust([from_github("Allow", action, {})]), "GitHub")
	}
}

test_others_denied if fixture.miss(rule, trust([from_github("Allow", [web, "sts:TagSession"], {}), from_github("Deny", web, {"StringNotLike": ours})]))
