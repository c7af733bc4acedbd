# AWS policy documents.
package lib.iam

import data.lib.condition
import data.lib.finding
import data.lib.plan

# Where the policies that say what an identity may do are written.
identity_policies := [
	["aws_iam_group_policy", "policy"],
	["aws_iam_policy", "policy"],
	["aws_iam_role", "inline_policy.policy"],
	["aws_iam_role_policy", "policy"],
	["aws_iam_user_policy", "policy"],
	["aws_ssoadmin_permission_set_inline_policy", "inline_policy"],
]

# Two rules read these, and they are parsed once.
identity_grants := grants(identity_policies)

# Each Allow statement of the documents at rows of [type, path]. A text that is not JSON has none.
grants(rows) := [{"state": state, "path": path, "statement": statement, "document": statements} |
	some [type, path] in rows
	some state in plan.states[type]
	some text in plan.at(state.values, path)
	is_string(text)
	statements := plan.as_list(json.unmarshal(text).Statement)
	some statement in statements
	statement.Effect == "Allow"
	not _has_unknown_condition(statement)
]

undecided(rows, question) := {finding.undecided(state, path, question) |
	some [type, path] in rows
	some state in plan.states[type]
	_is_unknown(state, path)
}

_is_unknown(state, path) if plan.unknown in plan.at(state.values, path)

_is_unknown(state, path) if {
	state.side == "after"
	split(path, ".")[0] in input.access.partly_unknown[state.address]
}

_is_unknown(state, path) if {
	some text in plan.at(state.values, path)
	is_string(text)
	contains(text, "${")
	state.side == "after"
	json.is_valid(text)
	some statement in plan.as_list(json.unmarshal(text).Statement)
	_has_unknown_condition(statement)
}

# A policy that was worked out from the code has `${...}` for what only apply can tell.
_has_unknown_condition(statement) if _is_symbol(statement.Condition)

_has_unknown_condition(statement) if _is_symbol(statement.Condition[_])

_is_symbol(value) if {
	is_string(value)
	startswith(value, "${")
}

is_sensitive(grant) if split(grant.path, ".")[0] in input.access.sensitive[grant.state.address]

actions(statement) := plan.as_list(object.get(statement, "Action", "*"))

is_unlimited(statement) if {
	allows_every_action(statement)
	covers_every_resource(statement)
	not is_conditional(statement)
}

allows_every_action(statement) if {
	some action in plan.as_list(statement.Action)
	action in {"*", "*:*"}
}

covers_every_resource(statement) if "*" in plan.as_list(statement.Resource)

is_public(statement) if {
	_names_anyone(statement)
	every clause in condition.clauses(statement) {
		not condition.admits_few(clause)
	}
}

_names_anyone(statement) if statement.Principal == "*"

_names_anyone(statement) if "*" in plan.as_list(statement.Principal.AWS)

_names_anyone(statement) if statement.NotPrincipal

is_conditional(statement) if {
	some clause in condition.clauses(statement)
	condition.limits(clause)
}

# What a statement allows, so that one more action or resource is a new weakness.
permissions(statement) := {[lower(action), resource] |
	some action in plan.as_list(object.get(statement, "Action", "*"))
	some resource in plan.as_list(object.get(statement, "Resource", "*"))
}

# What is left of a finding about an open grant, given the Deny statements beside it: nothing if they
# keep strangers out, and a warning if they may.
unless_denied(grant, found) := found if {
	not _is_covered(grant, [_at_most(deny, grant) | some deny in _denials(grant); not _is_for_tls(deny)])
} else := finding.doubtful(found, message) if {
	not _is_covered(grant, [deny | some deny in _denials(grant); _stops_strangers(deny)])
	message := $"Cannot tell whether the `Deny` in `{grant.path}` keeps strangers out. Limit the `Allow` itself, by `Principal` or `Condition`."
}

# An ARN that is unknown until apply may be the one that the other statement spells out.
_at_most(deny, grant) := object.union(deny, {"Resource": "*"}) if {
	_names_unknown(deny) != _names_unknown(grant.statement)
} else := deny

_names_unknown(statement) := count([resource |
	some resource in _listed(statement, "Resource", [])
	regex.match(`\$\{(\?|[\w-]+\.)`, resource)
]) > 0

_denials(grant) := [statement |
	some statement in grant.document
	statement.Effect == "Deny"
	_binds(statement, grant.statement)
]

_binds(deny, _) if _names_anyone(deny)

_binds(deny, allow) if deny.Principal == allow.Principal

_is_for_tls(deny) if {
	some clause in condition.clauses(deny)
	condition.is_about_tls(clause)
}

_stops_strangers(deny) if {
	every clause in condition.clauses(deny) {
		_holds_for_strangers(clause)
	}
}

_holds_for_strangers(clause) if condition.spares_few(clause)

_holds_for_strangers(clause) if condition.spares_services(clause)

_is_covered(grant, denials) if {
	count(denials) > 0
	every permission in permissions(grant.statement) {
		some deny in denials
		covers_action(deny, permission[0])
		_covers(_listed(deny, "Resource", ["*"]), _listed(deny, "NotResource", []), permission[1])
	}
}

# `action` is in lower case, and may hold wildcards.
covers_action(statement, action) if {
	named := [lower(name) | some name in _listed(statement, "Action", ["*"])]
	excepted := [lower(name) | some name in _listed(statement, "NotAction", [])]
	_covers(named, excepted, action)
}

_listed(statement, key, otherwise) := plan.as_list(object.get(statement, key, otherwise))

_covers(named, excepted, name) if {
	some pattern in named
	_matches(pattern, name)
	every exception in excepted {
		not _matches(exception, name)
		not _matches(name, exception)
	}
}

_matches(pattern, pattern)

_matches(pattern, name) if {
	startswith(pattern, "${")
	endswith(pattern, "*")
	startswith(name, trim_suffix(pattern, "*"))
}

_matches(pattern, name) if {
	# Braces and brackets mean something to glob, and nothing to IAM.
	regex.match(`^[\w:/.*?@=+ -]+$`, pattern)
	glob.match(pattern, ["\n"], name)
}

is_whole_service(action) if regex.match(`^[a-z0-9-]+:\*$`, lower(action))

# Each of these lets its holder take on rights that the policy does not give, given every such target.
escalations := {
	"iam:addusertogroup": "group",
	"iam:attachgrouppolicy": "group",
	"iam:attachrolepolicy": "role",
	"iam:attachuserpolicy": "user",
	"iam:createaccesskey": "user",
	"iam:createloginprofile": "user",
	"iam:createpolicyversion": "policy",
	"iam:passrole": "role",
	"iam:putgrouppolicy": "group",
	"iam:putrolepolicy": "role",
	"iam:putuserpolicy": "user",
	"iam:updateassumerolepolicy": "role",
	"iam:updateloginprofile": "user",
	"sts:assumerole": "role",
}

# Those that a pattern of actions allows on every role, user, group or policy that they apply to.
escalations_of(action, resource) := {name |
	some name in _escalating[action]
	_covers_every(escalations[name], resource)
}

may_escalate(action) if _escalating[action]

# Worked out once for each pattern, since thousands of policies share a few.
_escalating[action] := names if {
	some action in _written_actions
	start := split(split(lower(action), "*")[0], "?")[0]
	substring(start, 0, 3) in {"", "i", "ia", "iam", "s", "st", "sts"}
	names := {name | some name, _ in escalations; startswith(name, start); _matches(lower(action), name)}
	count(names) > 0
}

_written_actions contains action if {
	some grant in identity_grants
	some action in plan.as_list(grant.statement.Action)
}

_written_actions contains action if {
	some gain in input.access.wide
	some action in gain.what
}

_covers_every(_, resource) if regex.match(`^(\*( except .*)?|arn:([^:]*:(iam:([^:]*:){0,2})?)?\*)$`, resource)

_covers_every(target, resource) if {
	parts := split(resource, ":")
	count(parts) == 6
	parts[2] in {"iam", "*"}
	parts[5] in {"*", "*/*", $"{target}*", $"{target}/*"}
}
