# METADATA
# description: Anyone, or any GitHub repository, can assume a role
# custom:
#   severity: deny
package rules.exposure["open-role-trust"]

import data.lib.condition
import data.lib.finding
import data.lib.iam
import data.lib.plan

policies := [["aws_iam_role", "assume_role_policy"]]

# Only these let anyone in, so only these need a Deny: `sts:TagSession` alone gives nothing.
_grants := [object.union(grant, {"statement": {"Action": actions}}) |
	some grant in iam.grants(policies)
	_may_admit_strangers(grant.statement)
	actions := [action |
		some action in ["sts:assumerole", "sts:assumerolewithsaml", "sts:assumerolewithwebidentity"]
		iam.covers_action(grant.statement, action)
	]
	count(actions) > 0
]

_may_admit_strangers(statement) if iam.is_public(statement)

_may_admit_strangers(statement) if statement.Principal.Federated

findings contains found if some found in iam.undecided(policies, "anyone can assume the role")

findings contains iam.unless_denied(grant, finding.of_grant(finding.weakness(grant.state, message), "trust")) if {
	message := "Anyone with an AWS account can assume this role. Name a `Principal` in `assume_role_policy`."
	some grant in _grants
	iam.is_public(grant.statement)
}

findings contains iam.unless_denied(grant, finding.of_grant(finding.weakness(grant.state, message), "trust")) if {
	message := "A workflow in any GitHub repository can assume this role. Add a condition on `token.actions.githubusercontent.com:sub` that names yours."
	some grant in _grants
	some provider in plan.as_list(grant.statement.Principal.Federated)
	endswith(provider, "/token.actions.githubusercontent.com")
	not _names_an_owner(grant.statement)
}

_names_an_owner(statement) if {
	some clause in condition.clauses(statement)
	startswith(clause.key, "token.actions.githubusercontent.com:")
	condition.admits_few(clause)
}
