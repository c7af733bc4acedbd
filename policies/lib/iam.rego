# AWS policy documents.
package lib.iam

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

# Each Allow statement of the documents at rows of [type, path].
grants(rows) := [{"state": state, "path": path, "statement": statement} |
	some [type, path] in rows
	some state in plan.states[type]
	some text in plan.at(state.values, path)
	is_string(text)
	json.is_valid(text)
	some statement in plan.as_list(json.unmarshal(text).Statement)
	statement.Effect == "Allow"
]

undecided(rows, question) := {finding.undecided(state, path, question) |
	some [type, path] in rows
	some state in plan.states[type]
	plan.unknown in plan.at(state.values, path)
}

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
	not is_conditional(statement)
}

_names_anyone(statement) if statement.Principal == "*"

_names_anyone(statement) if "*" in plan.as_list(statement.Principal.AWS)

_names_anyone(statement) if statement.NotPrincipal

# Asking for TLS keeps nobody out.
is_conditional(statement) if {
	some key, _ in statement.Condition[_]
	not lower(key) in {"aws:securetransport", "s3:tlsversion"}
}

# What a statement allows, so that one more action or resource is a new weakness.
permissions(statement) := {[lower(action), resource] |
	some action in plan.as_list(object.get(statement, "Action", "*"))
	some resource in plan.as_list(object.get(statement, "Resource", "*"))
}
