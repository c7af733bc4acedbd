package tests["destroy-stateful"]

import data.lib.fixture
import data.lib.plan

rule := "destroy-stateful"

test_destroyed if fixture.hit(rule, fixture.delete("hcloud_volume", {}), "`moved` block")

test_replaced_for_an_unknown_value if {
	change := {"address": "a", "action": "replace", "before": {}, "after": {"name": plan.unknown}, "forced_by": ["name"]}
	fixture.hit(rule, {"changes": {"aws_dynamodb_table": [change]}}, "Restore `name`")
}

test_tainted if fixture.hit(rule, fixture.replace("aws_ebs_volume", {}, {}), "Untaint")

test_deposed if {
	change := {"address": "a", "action": "delete", "before": {}, "deposed": true}
	fixture.hit(rule, {"changes": {"aws_ebs_volume": [change]}}, "left over")
}

test_updated if fixture.miss(rule, fixture.update("aws_db_instance", {}, {}))

test_holds_no_data if fixture.miss(rule, fixture.delete("aws_iam_role", {}))

test_replica if fixture.miss(rule, fixture.delete("aws_db_instance", {"replicate_source_db": "main"}))

test_view if fixture.miss(rule, fixture.delete("google_bigquery_table", {"view": [{"query": "SELECT 1"}]}))

test_abandoned if fixture.miss(rule, fixture.delete("google_sql_database", {"deletion_policy": "ABANDON"}))
