package tests["unencrypted-storage"]

import data.lib.fixture
import data.lib.plan

rule := "unencrypted-storage"

test_off if fixture.hit(rule, fixture.create("aws_ebs_volume", {"encrypted": false}), "Set `encrypted` to `true`")

test_left_out if fixture.hit(rule, fixture.create("aws_db_instance", {}), "`storage_encrypted`")

test_string if fixture.hit(rule, fixture.create("aws_launch_template", {"block_device_mappings": [{"ebs": [{"encrypted": "false"}]}]}), "ebs.encrypted")

test_on if fixture.miss(rule, fixture.create("aws_ebs_volume", {"encrypted": true}))

test_from_a_snapshot if fixture.miss(rule, fixture.create("aws_ebs_volume", {"snapshot_id": "snap-1"}))

test_replaced_as_it_was if fixture.miss(rule, fixture.replace("aws_ebs_volume", {"encrypted": false}, {}))

test_unknown if fixture.undecided(rule, fixture.create("aws_ebs_volume", {"encrypted": plan.unknown}))
