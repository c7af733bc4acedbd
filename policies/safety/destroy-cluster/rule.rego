# METADATA
# description: A Kubernetes cluster is destroyed or replaced
# custom:
#   severity: deny
package rules.safety["destroy-cluster"]

import data.lib.destruction

findings := destruction.of(_types, "every workload on it stops")

_types := {
	"aws_eks_cluster",
	"azurerm_kubernetes_cluster",
	"digitalocean_kubernetes_cluster",
	"google_container_cluster",
	"yandex_kubernetes_cluster",
}
