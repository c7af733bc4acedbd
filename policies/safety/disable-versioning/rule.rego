# METADATA
# description: A bucket stops keeping old versions of its objects
# custom:
#   severity: warn
package rules.safety["disable-versioning"]

import data.lib.setting

findings := setting.switched_off(settings, "overwritten and deleted objects can no longer be recovered")

settings := [
	["aws_s3_bucket", "versioning.enabled", false],
	["aws_s3_bucket_versioning", "versioning_configuration.status", "Suspended"],
	["azurerm_storage_account", "blob_properties.versioning_enabled", false],
	["digitalocean_spaces_bucket", "versioning.enabled", false],
	["google_storage_bucket", "versioning.enabled", false],
	["yandex_storage_bucket", "versioning.enabled", false],
]
