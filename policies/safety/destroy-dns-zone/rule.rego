# METADATA
# description: A DNS zone is destroyed or replaced
# custom:
#   severity: deny
package rules.safety["destroy-dns-zone"]

import data.lib.destruction

findings := destruction.of(_types, "its names stop resolving")

_types := {
	"aws_route53_zone",
	"azurerm_dns_zone",
	"azurerm_private_dns_zone",
	"cloudflare_zone",
	"digitalocean_domain",
	"google_dns_managed_zone",
	"hcloud_zone",
	"yandex_dns_zone",
}
