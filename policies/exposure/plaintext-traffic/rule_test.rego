package tests["plaintext-traffic"]

import data.lib.fixture
import data.lib.plan

rule := "plaintext-traffic"

listener(protocol, action) := fixture.create("aws_lb_listener", {"protocol": protocol, "default_action": [{"type": action}]})

test_http if fixture.hit(rule, listener("HTTP", "forward"), "redirect")

test_redirect if fixture.miss(rule, listener("HTTP", "redirect"))

test_https if fixture.miss(rule, listener("HTTPS", "forward"))

test_azure if fixture.hit(rule, fixture.create("azurerm_redis_cache", {"non_ssl_port_enabled": true}), "`non_ssl_port_enabled`")

test_cloudflare if fixture.hit(rule, fixture.create("cloudflare_zone_setting", {"setting_id": "ssl", "value": "flexible"}), "`strict`")

test_another_cloudflare_setting if fixture.miss(rule, fixture.create("cloudflare_zone_setting", {"setting_id": "brotli", "value": "off"}))

test_unknown if fixture.undecided(rule, listener(plan.unknown, "forward"))
