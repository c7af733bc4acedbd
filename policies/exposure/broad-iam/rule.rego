# METADATA
# description: A policy allows a whole service, or a way to gain more rights
# custom:
#   severity: warn
package rules.exposure["broad-iam"]

import data.lib.finding
import data.lib.iam
import data.lib.plan

# An unknown document is left to wildcard-iam, so that it draws one warning.
policies := iam.identity_policies

findings contains finding.weaknesses(grant.state, broad, message) if {
	some grant in iam.identity_grants
	iam.covers_every_resource(grant.statement)
	not iam.is_conditional(grant.statement)
	broad := {action | some action in plan.as_list(grant.statement.Action); _is_broad(lower(action))}
	count(broad) > 0
	message := $"It allows `{concat("`, `", sort(broad))}` on every resource. Name the actions and resources that are needed in `{grant.path}`."
}

findings contains finding.weakness(grant.state, message) if {
	some grant in iam.identity_grants
	iam.allows_every_action(grant.statement)
	not iam.is_unlimited(grant.statement)
	message := $"It allows every action, limited only by resource or condition. List the actions that are needed in `{grant.path}`."
}

findings contains finding.weakness(grant.state, message) if {
	some grant in iam.identity_grants
	grant.statement.NotAction
	message := $"`NotAction` allows everything that it does not list, future services included. Use `Action` in `{grant.path}`."
}

_is_broad(action) if regex.match(`^[a-z0-9-]+:\*$`, action)

# Each of these lets its holder take on rights that the policy does not give.
_is_broad(action) if {
	action in {
		"iam:addusertogroup", "iam:attachgrouppolicy", "iam:attachrolepolicy", "iam:attachuserpolicy",
		"iam:createaccesskey", "iam:createloginprofile", "iam:createpolicyversion", "iam:passrole",
		"iam:putgrouppolicy", "iam:putrolepolicy", "iam:putuserpolicy", "iam:updateassumerolepolicy",
		"iam:updateloginprofile", "sts:assumerole",
	}
}
