package tests["state-in-git"]

import data.lib.fixture

rule := "state-in-git"

test_tracked if fixture.hit(rule, {"hygiene": {"state_files": ["terraform.tfstate"]}}, "git rm --cached")

test_none if fixture.miss(rule, {"hygiene": {"state_files": []}})
