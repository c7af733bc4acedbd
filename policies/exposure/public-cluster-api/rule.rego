# METADATA
# description: A Kubernetes cluster's API accepts connections from anywhere
# custom:
#   severity: warn
package rules.exposure["public-cluster-api"]

import data.lib.finding
import data.lib.network
import data.lib.plan

findings contains found if {
	some [type, path, private] in settings
	some state in plan.states[type]
	not private[1] in plan.at(state.values, private[0])
	some source in plan.at(state.values, path)
	found := _judge(state, path, source)
}

_judge(state, path, source) := finding.undecided(state, path, "the whole internet can reach its API") if {
	source == plan.unknown
} else := finding.weakness(state, $"The whole internet can reach its API. Limit `{path}` to your own ranges, or make the endpoint private.") if {
	_is_unlimited(source)
}

_is_unlimited(null)

_is_unlimited(source) if {
	is_string(source)
	network.is_internet(source)
}

# The last column is the setting that makes the endpoint private.
settings := [
	["aws_eks_cluster", "vpc_config.public_access_cidrs", ["vpc_config.endpoint_public_access", false]],
	["azurerm_kubernetes_cluster", "api_server_access_profile.authorized_ip_ranges", ["private_cluster_enabled", true]],
	["google_container_cluster", "master_authorized_networks_config.cidr_blocks.cidr_block", ["private_cluster_config.enable_private_endpoint", true]],
]
