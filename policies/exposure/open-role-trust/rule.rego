# METADATA
# description: Anyone, or any GitHub repository, can assume a role
# custom:
#   severity: deny
package rules.exposure["open-role-trust"]

import data.lib.finding
import data.lib.iam
import data.lib.plan

policies := [["aws_iam_role", "assume_role_policy"]]

_grants := iam.grants(policies)

findings contains found if some found in iam.undecided(policies, "anyone can assume the role")

findings contains finding.weakness(grant.state, message) if {
	message := "Anyone with an AWS account can assume this role. Name a `Principal` in `assume_role_policy`."
	some grant in _grants
	iam.is_public(grant.statement)
}

findings contains finding.weakness(grant.state, message) if {
	message := "A workflow in any GitHub repository can assume this role. Add a condition on `token.actions.githubusercontent.com:sub` that names yours."
	some grant in _grants
	some provider in plan.as_list(grant.statement.Principal.Federated)
	endswith(provider, "/token.actions.githubusercontent.com")
	not _names_an_owner(grant.statement)
}

_names_an_owner(statement) if {
	some key, values in statement.Condition[_]
	regex.match(`(?i):(sub|job_workflow_ref|repository\w*)$`, key)
	every value in plan.as_list(values) {
		not regex.match(`^(repo:)?\*`, value)
	}
}
