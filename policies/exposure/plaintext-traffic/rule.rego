# METADATA
# description: A service accepts connections without TLS
# custom:
#   severity: warn
package rules.exposure["plaintext-traffic"]

import data.lib.finding
import data.lib.plan
import data.lib.setting

_risk := "it accepts traffic that is not encrypted"

findings contains found if some found in setting.weak(settings, _risk)

findings contains found if {
	some type in ["aws_alb_listener", "aws_lb_listener"]
	some state in plan.states[type]
	"forward" in plan.at(state.values, "default_action.type")
	found := _judge_listener(state)
}

findings contains found if {
	some state in plan.states.cloudflare_zone_setting
	state.values.setting_id == "ssl"
	found := _judge_zone(state)
}

_judge_listener(state) := finding.undecided(state, "protocol", _risk) if {
	state.values.protocol == plan.unknown
} else := finding.weakness(state, "It forwards traffic that is not encrypted. Set `protocol` to `HTTPS`, or make `default_action` a redirect to HTTPS.") if {
	upper(state.values.protocol) == "HTTP"
}

_judge_zone(state) := finding.undecided(state, "value", _risk) if {
	state.values.value == plan.unknown
} else := finding.weakness(state, "Traffic to the origin is not encrypted. Set `value` to `strict`.") if {
	state.values.value in {"flexible", "off"}
}

settings := [
	["aws_cloudfront_distribution", "default_cache_behavior.viewer_protocol_policy", {"allow-all"}, "`redirect-to-https`"],
	["aws_cloudfront_distribution", "ordered_cache_behavior.viewer_protocol_policy", {"allow-all"}, "`redirect-to-https`"],
	["aws_elasticache_replication_group", "transit_encryption_enabled", {false, null}, "`true`", ["global_replication_group_id"]],
	["aws_msk_cluster", "encryption_info.encryption_in_transit.client_broker", {"PLAINTEXT", "TLS_PLAINTEXT"}, "`TLS`"],
	["aws_opensearch_domain", "domain_endpoint_options.enforce_https", {false}, "`true`"],
	["azurerm_linux_function_app", "https_only", {false}, "`true`"],
	["azurerm_linux_web_app", "https_only", {false}, "`true`"],
	["azurerm_redis_cache", "non_ssl_port_enabled", {true}, "`false`"],
	["azurerm_storage_account", "https_traffic_only_enabled", {false}, "`true`"],
	["azurerm_windows_web_app", "https_only", {false}, "`true`"],
	["cloudflare_zone_settings_override", "settings.ssl", {"flexible", "off"}, "`strict`"],
	["google_sql_database_instance", "settings.ip_configuration.ssl_mode", {"ALLOW_UNENCRYPTED_AND_ENCRYPTED"}, "`ENCRYPTED_ONLY`"],
]
