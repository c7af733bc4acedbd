package tests["unpinned-git-module"]

import data.lib.fixture

rule := "unpinned-git-module"

test_no_ref if fixture.hit(rule, {"hygiene": {"git_modules": [{"place": {}, "name": "vpc", "ref": "none"}]}}, "no ref")

test_branch if fixture.hit(rule, {"hygiene": {"git_modules": [{"place": {}, "name": "vpc", "ref": "branch"}]}}, "a branch")

test_tag if fixture.miss(rule, {"hygiene": {"git_modules": [{"place": {}, "name": "vpc", "ref": "fixed"}]}})
