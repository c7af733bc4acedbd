package tests["public-bucket"]

import data.lib.fixture
import data.lib.plan

rule := "public-bucket"

policy(statement) := json.marshal({"Statement": [object.union({"Effect": "Allow"}, statement)]})

bucket_policy(statement) := fixture.create("aws_s3_bucket_policy", {"policy": policy(statement)})

test_acl if fixture.hit(rule, fixture.create("aws_s3_bucket_acl", {"acl": "public-read"}), "Set `acl` to `private`")

test_acl_now_writable if fixture.hit(rule, fixture.update("aws_s3_bucket_acl", {"acl": "public-read"}, {"acl": "public-read-write"}), "`acl`")

test_acl_as_before if fixture.miss(rule, fixture.update("aws_s3_bucket_acl", {"acl": "public-read"}, {"acl": "public-read"}))

test_private if fixture.miss(rule, fixture.create("aws_s3_bucket_acl", {"acl": "private"}))

test_policy if fixture.hit(rule, bucket_policy({"Principal": "*", "Action": "s3:GetObject"}), "`Principal`")

test_tls_is_no_limit if fixture.hit(rule, bucket_policy({"Principal": {"AWS": ["*"]}, "Condition": {"Bool": {"aws:SecureTransport": "true"}}}), "public")

test_limited_to_a_network if fixture.miss(rule, bucket_policy({"Principal": "*", "Condition": {"StringEquals": {"aws:SourceVpce": "vpce-1"}}}))

test_deny if fixture.miss(rule, bucket_policy({"Principal": "*", "Effect": "Deny"}))

test_google if fixture.hit(rule, fixture.create("google_storage_bucket_iam_binding", {"members": ["user:a@example.com", "allUsers"]}), "`members`")

test_unknown_acl if fixture.undecided(rule, fixture.create("aws_s3_bucket_acl", {"acl": plan.unknown}))

test_unknown_policy if fixture.undecided(rule, fixture.create("aws_s3_bucket_policy", {"policy": plan.unknown}))
