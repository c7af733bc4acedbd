# METADATA
# description: An instance serves its credentials without a session token
# custom:
#   severity: warn
package rules.exposure["legacy-metadata"]

import data.lib.setting

findings := setting.weak(settings, "a forged request to the metadata service can fetch its credentials")

settings := [
	["aws_ec2_instance_metadata_defaults", "http_tokens", {"optional"}, "`required`"],
	["aws_instance", "metadata_options.http_tokens", {"optional"}, "`required`"],
	["aws_launch_configuration", "metadata_options.http_tokens", {"optional"}, "`required`"],
	["aws_launch_template", "metadata_options.http_tokens", {"optional"}, "`required`"],
]
