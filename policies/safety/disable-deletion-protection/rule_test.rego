package tests["disable-deletion-protection"]

import data.lib.fixture
import data.lib.plan

rule := "disable-deletion-protection"

on := {"deletion_protection": true}

test_switched_off if fixture.hit(rule, fixture.update("aws_db_instance", on, {"deletion_protection": false}), "Restore `deletion_protection`")

test_line_removed if fixture.hit(rule, fixture.update("aws_db_instance", on, {}), "Restore")

test_never_on if fixture.miss(rule, fixture.update("aws_db_instance", {}, {"deletion_protection": false}))

test_kept if fixture.miss(rule, fixture.update("aws_db_instance", on, on))

test_left_to_the_cloud_in_a_replacement if fixture.miss(rule, fixture.replace("aws_eks_cluster", on, {}))

test_unknown if fixture.undecided(rule, fixture.update("aws_db_instance", on, {"deletion_protection": plan.unknown}))
