package tests["wildcard-iam"]

import data.lib.fixture
import data.lib.plan

rule := "wildcard-iam"

policy(statement) := json.marshal({"Statement": [object.union({"Effect": "Allow"}, statement)]})

allows(statement) := {"policy": policy(statement)}

everything := allows({"Action": "*", "Resource": "*"})

test_string if fixture.hit(rule, fixture.create("aws_iam_policy", everything), "every action")

test_list if fixture.hit(rule, fixture.create("aws_iam_role_policy", allows({"Action": ["s3:GetObject", "*"], "Resource": ["*"]})), "every action")

test_single_statement if {
	text := `{"Statement": {"Effect": "Allow", "Action": "*", "Resource": "*"}}`
	fixture.hit(rule, fixture.create("aws_iam_role", {"inline_policy": [{"policy": text}]}), "`inline_policy.policy`")
}

test_deny if fixture.miss(rule, fixture.create("aws_iam_policy", allows({"Effect": "Deny", "Action": "*", "Resource": "*"})))

test_named_actions if fixture.miss(rule, fixture.create("aws_iam_policy", allows({"Action": "ec2:DescribeVpcs", "Resource": "*"})))

test_as_before if fixture.miss(rule, fixture.update("aws_iam_policy", everything, everything))

test_not_json if fixture.miss(rule, fixture.create("aws_iam_policy", {"policy": "{"}))

test_azure if fixture.hit(rule, fixture.create("azurerm_role_definition", {"permissions": [{"actions": ["*"]}]}), "`permissions.actions`")

test_unknown if fixture.undecided(rule, fixture.create("aws_iam_policy", {"policy": plan.unknown}))

everything_if(condition) := fixture.create("aws_iam_policy", allows({"Action": "*", "Resource": "*", "Condition": condition}))

test_from_any_address if fixture.hit(rule, everything_if({"IpAddress": {"aws:SourceIp": "0.0.0.0/0"}}), "every action")

test_in_all_regions_but_one if fixture.hit(rule, everything_if({"StringNotEquals": {"aws:RequestedRegion": "eu-west-1"}}), "every action")

test_in_one_region if fixture.miss(rule, everything_if({"StringEquals": {"aws:RequestedRegion": "eu-west-1"}}))
