package tests["public-cluster-api"]

import data.lib.fixture
import data.lib.plan

rule := "public-cluster-api"

eks(network) := fixture.create("aws_eks_cluster", {"vpc_config": [network]})

test_default if fixture.hit(rule, eks({"endpoint_public_access": true}), "`vpc_config.public_access_cidrs`")

test_anywhere if fixture.hit(rule, eks({"public_access_cidrs": ["0.0.0.0/0"]}), "internet")

test_limited if fixture.miss(rule, eks({"public_access_cidrs": ["203.0.113.0/24"]}))

test_private if fixture.miss(rule, eks({"endpoint_public_access": false}))

test_unknown if fixture.undecided(rule, eks({"public_access_cidrs": plan.unknown}))
