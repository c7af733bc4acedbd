# METADATA
# description: An encryption key or key vault is destroyed or replaced
# custom:
#   severity: deny
package rules.safety["destroy-key"]

import data.lib.destruction

findings := destruction.of(_types, "whatever it encrypted becomes unreadable")

_types := {
	"aws_cloudhsm_v2_cluster",
	"aws_kms_external_key",
	"aws_kms_key",
	"azurerm_key_vault",
	"azurerm_key_vault_key",
	"google_kms_crypto_key",
	"yandex_kms_symmetric_key",
}
