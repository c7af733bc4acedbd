# METADATA
# description: A reserved IP address is given up
# custom:
#   severity: warn
package rules.safety["release-static-ip"]

import data.lib.destruction

findings := destruction.of(_types, "the address is given up for good")

_types := {
	"aws_eip",
	"azurerm_public_ip",
	"digitalocean_floating_ip",
	"digitalocean_reserved_ip",
	"google_compute_address",
	"google_compute_global_address",
	"hcloud_floating_ip",
	"hcloud_primary_ip",
	"yandex_vpc_address",
}
