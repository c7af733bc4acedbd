# METADATA
# description: A service accepts TLS older than 1.2
# custom:
#   severity: warn
package rules.exposure["weak-tls"]

import data.lib.finding
import data.lib.plan
import data.lib.setting

_risk := "it accepts TLS older than 1.2"

findings contains found if some found in setting.weak(settings, _risk)

findings contains found if {
	some state in plan.states.cloudflare_zone_setting
	state.values.setting_id == "min_tls_version"
	found := _judge_zone(state)
}

_judge_zone(state) := finding.undecided(state, "value", _risk) if {
	state.values.value == plan.unknown
} else := finding.weakness(state, "It accepts TLS older than 1.2. Set `value` to `1.2`.") if {
	state.values.value in _old
}

_old := {"1.0", "1.1"}

_old_elb := {
	"ELBSecurityPolicy-2015-05",
	"ELBSecurityPolicy-2016-08",
	"ELBSecurityPolicy-FS-1-1-2019-08",
	"ELBSecurityPolicy-FS-2018-06",
	"ELBSecurityPolicy-TLS-1-0-2015-04",
	"ELBSecurityPolicy-TLS-1-1-2017-01",
	"ELBSecurityPolicy-TLS13-1-0-2021-06",
	"ELBSecurityPolicy-TLS13-1-1-2021-06",
}

_old_cloudfront := {"SSLv3", "TLSv1", "TLSv1.1_2016", "TLSv1_2016"}

settings := [
	["aws_alb_listener", "ssl_policy", _old_elb, "`ELBSecurityPolicy-TLS13-1-2-2021-06`"],
	["aws_api_gateway_domain_name", "security_policy", {"TLS_1_0"}, "`TLS_1_2`"],
	["aws_cloudfront_distribution", "viewer_certificate.minimum_protocol_version", _old_cloudfront, "`TLSv1.2_2021`", ["viewer_certificate.cloudfront_default_certificate"]],
	["aws_lb_listener", "ssl_policy", _old_elb, "`ELBSecurityPolicy-TLS13-1-2-2021-06`"],
	["aws_opensearch_domain", "domain_endpoint_options.tls_security_policy", {"Policy-Min-TLS-1-0-2019-07"}, "`Policy-Min-TLS-1-2-2019-07`"],
	["azurerm_linux_web_app", "site_config.minimum_tls_version", _old, "`1.2`"],
	["azurerm_mssql_server", "minimum_tls_version", _old, "`1.2`"],
	["azurerm_redis_cache", "minimum_tls_version", _old, "`1.2`"],
	["azurerm_storage_account", "min_tls_version", {"TLS1_0", "TLS1_1"}, "`TLS1_2`"],
	["azurerm_windows_web_app", "site_config.minimum_tls_version", _old, "`1.2`"],
	["cloudflare_zone_settings_override", "settings.min_tls_version", _old, "`1.2`"],
	["google_compute_ssl_policy", "min_tls_version", {"TLS_1_0", "TLS_1_1"}, "`TLS_1_2`"],
]
