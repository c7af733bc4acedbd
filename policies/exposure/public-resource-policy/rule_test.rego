package tests["public-resource-policy"]

import data.lib.fixture
import data.lib.plan

rule := "public-resource-policy"

policy(statement) := json.marshal({"Statement": [object.union({"Effect": "Allow"}, statement)]})

queue(statement) := {"policy": policy(object.union({"Principal": "*", "Action": "sqs:SendMessage"}, statement))}

test_public if fixture.hit(rule, fixture.create("aws_sqs_queue_policy", queue({})), "`aws:SourceArn`")

test_conditional if fixture.miss(rule, fixture.create("aws_sqs_queue_policy", queue({"Condition": {"ArnEquals": {"aws:SourceArn": "arn"}}})))

test_as_before if fixture.miss(rule, fixture.update("aws_sqs_queue_policy", queue({}), queue({"Sid": "Send"})))

test_more_actions if fixture.hit(rule, fixture.update("aws_sqs_queue_policy", queue({}), queue({"Action": "sqs:*"})), "Anyone")

test_google if fixture.hit(rule, fixture.create("google_pubsub_topic_iam_member", {"member": "allUsers"}), "`member`")

test_unknown if fixture.undecided(rule, fixture.create("aws_kms_key", {"policy": plan.unknown}))

test_others_denied if {
	allow := {"Effect": "Allow", "Principal": "*", "Action": "sqs:SendMessage"}
	deny := object.union(allow, {"Effect": "Deny", "Condition": {"StringNotEquals": {"aws:PrincipalOrgID": "o-1"}}})
	fixture.miss(rule, fixture.create("aws_sqs_queue_policy", {"policy": json.marshal({"Statement": [allow, deny]})}))
}
