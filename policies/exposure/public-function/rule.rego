# METADATA
# description: Anyone can invoke a function or container without signing in
# custom:
#   severity: warn
package rules.exposure["public-function"]

import data.lib.setting

findings := setting.weak(settings, "anyone can invoke it")

_everyone := {"allAuthenticatedUsers", "allUsers"}

settings := [
	["aws_lambda_function_url", "authorization_type", {"NONE"}, "`AWS_IAM`"],
	["aws_lambda_permission", "principal", {"*"}, "a service or an account", ["function_url_auth_type", "principal_org_id", "source_account", "source_arn"]],
	["google_cloud_run_service_iam_binding", "members", _everyone, "named principals"],
	["google_cloud_run_service_iam_member", "member", _everyone, "a named principal"],
	["google_cloud_run_v2_service_iam_binding", "members", _everyone, "named principals"],
	["google_cloud_run_v2_service_iam_member", "member", _everyone, "a named principal"],
	["google_cloudfunctions2_function_iam_binding", "members", _everyone, "named principals"],
	["google_cloudfunctions2_function_iam_member", "member", _everyone, "a named principal"],
	["google_cloudfunctions_function_iam_binding", "members", _everyone, "named principals"],
	["google_cloudfunctions_function_iam_member", "member", _everyone, "a named principal"],
	["yandex_function_iam_binding", "members", {"system:allAuthenticatedUsers", "system:allUsers"}, "named principals"],
]
