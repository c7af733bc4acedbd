package tests["weak-tls"]

import data.lib.fixture
import data.lib.plan

rule := "weak-tls"

test_old_policy if fixture.hit(rule, fixture.create("aws_lb_listener", {"ssl_policy": "ELBSecurityPolicy-2016-08"}), "`ssl_policy`")

test_current_policy if fixture.miss(rule, fixture.create("aws_lb_listener", {"ssl_policy": "ELBSecurityPolicy-TLS13-1-2-2021-06"}))

test_cloudflare if fixture.hit(rule, fixture.create("cloudflare_zone_setting", {"setting_id": "min_tls_version", "value": "1.0"}), "`1.2`")

test_cloudfront if {
	certificate := {"minimum_protocol_version": "TLSv1"}
	fixture.hit(rule, fixture.create("aws_cloudfront_distribution", {"viewer_certificate": [certificate]}), "TLSv1.2_2021")
	fixture.miss(rule, fixture.create("aws_cloudfront_distribution", {"viewer_certificate": [object.union(certificate, {"cloudfront_default_certificate": true})]}))
}

test_unknown if fixture.undecided(rule, fixture.create("aws_lb_listener", {"ssl_policy": plan.unknown}))
