# METADATA
# description: A guard against making buckets public is off or removed
# custom:
#   severity: warn
package rules.exposure["unblock-public-access"]

import data.lib.destruction
import data.lib.finding
import data.lib.plan
import data.lib.setting

_risk := "a single ACL or policy can make the data public"

findings contains found if some found in setting.switched_off(settings, _risk)

findings contains finding.weaknesses(state, off, message) if {
	some type in _blocks
	some state in plan.states[type]
	off := {flag | some flag in _flags; object.get(state.values, flag, false) == false}
	count(off) > 0
	message := $"A single ACL or policy can make the data public. Set `{concat("`, `", sort(off))}` to `true`."
}

findings contains finding.undecided(state, flag, _risk) if {
	some type in _blocks
	some state in plan.states[type]
	some flag in _flags
	state.values[flag] == plan.unknown
}

findings contains finding.about(change, "Without this block, a single ACL or policy can make the data public. Keep it.") if {
	some type in _blocks
	some change in input.changes[type]
	change.action == "delete"
	not change.deposed
	destruction.is_real(change)
	not _destroyed_buckets[object.get(change.before, "bucket", null)]
}

_destroyed_buckets contains change.before.bucket if {
	some change in input.changes.aws_s3_bucket
	destruction.is_real(change)
}

_blocks := {"aws_s3_account_public_access_block", "aws_s3_bucket_public_access_block"}

_flags := {"block_public_acls", "block_public_policy", "ignore_public_acls", "restrict_public_buckets"}

settings := [["google_storage_bucket", "public_access_prevention", "inherited"]]
