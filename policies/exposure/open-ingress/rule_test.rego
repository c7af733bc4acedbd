package tests["open-ingress"]

import data.lib.fixture
import data.lib.plan

rule := "open-ingress"

tcp(from, to) := {"protocol": "tcp", "from_port": from, "to_port": to, "cidr_blocks": ["0.0.0.0/0"]}

ssh(changes) := object.union(tcp(22, 22), changes)

group(entries) := fixture.create("aws_security_group", {"ingress": entries})

edit(before, after) := fixture.update("aws_security_group", {"ingress": before}, {"ingress": after})

test_inline if fixture.hit(rule, group([ssh({})]), "port 22 (SSH). Limit `cidr_blocks`")

test_range if fixture.hit(rule, group([tcp(3300, 3400)]), "ports 3306 (MySQL), 3389 (RDP)")

test_every_protocol if fixture.hit(rule, group([object.union(tcp(0, 0), {"protocol": "-1"})]), "and 23 more")

test_half_the_internet if fixture.hit(rule, group([ssh({"cidr_blocks": ["128.0.0.0/1"]})]), "22")

test_ipv6 if {
	values := ssh({"type": "ingress", "cidr_blocks": ["10.0.0.0/8"], "ipv6_cidr_blocks": ["::/0"]})
	fixture.hit(rule, fixture.create("aws_security_group_rule", values), "Limit `ipv6_cidr_blocks`")
}

test_no_ports if fixture.hit(rule, fixture.create("aws_vpc_security_group_ingress_rule", {"ip_protocol": "-1", "cidr_ipv4": "0.0.0.0/0"}), "more")

test_web if fixture.miss(rule, group([tcp(443, 443)]))

test_private if fixture.miss(rule, group([ssh({"cidr_blocks": ["10.0.0.0/8"]})]))

test_icmp if fixture.miss(rule, group([object.union(tcp(-1, -1), {"protocol": "icmp"})]))

test_udp_range if fixture.miss(rule, group([object.union(tcp(10000, 20000), {"protocol": "udp"})]))

test_udp_port if fixture.hit(rule, group([object.union(tcp(11211, 11211), {"protocol": "udp"})]), "Memcached")

test_egress if fixture.miss(rule, fixture.create("aws_security_group_rule", ssh({"type": "egress"})))

test_no_rules if fixture.miss(rule, fixture.create("aws_security_group", {}))

test_old_entry if fixture.miss(rule, edit([ssh({})], [ssh({"description": "SSH"}), tcp(443, 443)]))

test_narrowed if fixture.miss(rule, edit([tcp(0, 65535)], [ssh({})]))

test_new_entry if fixture.hit(rule, edit([ssh({})], [ssh({}), tcp(5432, 5432)]), "port 5432")

test_ipv6_added if fixture.hit(rule, edit([ssh({})], [ssh({"ipv6_cidr_blocks": ["::/0"]})]), "22")

test_replaced_in_place if {
	before := ssh({"type": "ingress", "security_group_id": "sg-1"})
	fixture.miss(rule, fixture.replace("aws_security_group_rule", before, before))
	fixture.hit(rule, fixture.replace("aws_security_group_rule", before, object.union(before, {"security_group_id": "sg-2"})), "22")
}

test_unknown_source if fixture.undecided(rule, group([ssh({"cidr_blocks": [plan.unknown]})]))

test_unknown_port if fixture.undecided(rule, group([tcp(plan.unknown, plan.unknown)]))

test_unknown_protocol if fixture.undecided(rule, group([object.union(tcp(0, 0), {"protocol": plan.unknown})]))

test_unknown_block if fixture.undecided(rule, group(plan.unknown))

test_unknown_source_of_a_web_port if fixture.miss(rule, group([object.union(tcp(443, 443), {"cidr_blocks": plan.unknown})]))

test_google if {
	values := {"source_ranges": ["0.0.0.0/0"], "allow": [{"protocol": "tcp", "ports": ["80", "20-22"]}]}
	fixture.hit(rule, fixture.create("google_compute_firewall", values), "port 22")
	fixture.hit(rule, fixture.create("google_compute_firewall", object.union(values, {"allow": [{"protocol": "tcp"}]})), "more")
	fixture.miss(rule, fixture.create("google_compute_firewall", object.union(values, {"disabled": true})))
}

test_azure if {
	values := {"access": "Allow", "direction": "Inbound", "protocol": "*", "source_address_prefix": "Internet", "destination_port_range": "3389"}
	fixture.hit(rule, fixture.create("azurerm_network_security_rule", values), "port 3389")
	fixture.miss(rule, fixture.create("azurerm_network_security_group", {"security_rule": [object.union(values, {"access": "Deny"})]}))
}

test_hetzner if fixture.hit(rule, fixture.create("hcloud_firewall", {"rule": [{"direction": "in", "protocol": "tcp", "port": "any", "source_ips": ["::/0"]}]}), "more")

test_digitalocean if fixture.hit(rule, fixture.create("digitalocean_firewall", {"inbound_rule": [{"protocol": "tcp", "port_range": "22", "source_addresses": ["0.0.0.0/0"]}]}), "22")

test_yandex if {
	entry := {"protocol": "ANY", "port": 443, "from_port": -1, "to_port": -1, "v4_cidr_blocks": ["0.0.0.0/0"]}
	fixture.miss(rule, fixture.create("yandex_vpc_security_group", {"ingress": [entry]}))
	fixture.hit(rule, fixture.create("yandex_vpc_security_group", {"ingress": [object.union(entry, {"port": -1})]}), "more")
}
