package tests["public-function"]

import data.lib.fixture
import data.lib.plan

rule := "public-function"

test_open_url if fixture.hit(rule, fixture.create("aws_lambda_function_url", {"authorization_type": "NONE"}), "`AWS_IAM`")

test_any_principal if fixture.hit(rule, fixture.create("aws_lambda_permission", {"principal": "*"}), "`principal`")

test_one_organisation if fixture.miss(rule, fixture.create("aws_lambda_permission", {"principal": "*", "principal_org_id": "o-1"}))

test_unknown if fixture.undecided(rule, fixture.create("google_cloud_run_v2_service_iam_member", {"member": plan.unknown}))
