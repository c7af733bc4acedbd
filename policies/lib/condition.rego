# The `Condition` of an AWS policy statement. All its clauses must hold, each for any one value.
package lib.condition

import data.lib.network
import data.lib.plan

clauses(statement) := [{"operator": lower(operator), "key": lower(key), "values": plan.as_list(values)} |
	some operator, tests in statement.Condition
	some key, values in tests
]

# Whether it takes anything away from what an identity may do.
limits(clause) if {
	not is_about_tls(clause)
	not _is_negated(clause)
	not _has_open_value(clause)
}

# Whether only the callers that it names can meet it.
admits_few(clause) if {
	_names_callers(clause)
	not _is_negated(clause)
	not _holds_when_absent(clause)
}

# Whether all but the callers that it names meet it, which is what a Deny needs to keep strangers out.
spares_few(clause) if {
	_names_callers(clause)
	_is_negated(clause)
}

# Whether a stranger meets it too. A Deny has these to spare AWS's own services.
spares_services(clause) if {
	clause.key in {"aws:principalisawsservice", "aws:viaawsservice"}
	clause.values[0] in {false, "false"}
}

spares_services(clause) if {
	startswith(clause.key, "aws:calledvia")
	_is_negated(clause)
}

is_about_tls(clause) if clause.key in {"aws:securetransport", "s3:tlsversion"}

_is_negated(clause) if contains(clause.operator, "not")

_names_callers(clause) if {
	clause.operator != "null"
	_tells_who(clause.key)
	not _has_open_value(clause)
}

# Most of AWS's keys describe the request, which a stranger can shape at will. Another issuer's key
# gets the benefit of the doubt.
_tells_who(key) := regex.match(`:(sub|job_workflow_ref|repository(_id|_owner|_owner_id)?)$`, key) if {
	startswith(key, "token.actions.githubusercontent.com:")
} else := regex.match(_caller_keys, key) if {
	regex.match(`^(aws|backup|dynamodb|ecr|events|kms|s3|secretsmanager|sns|sqs|sts):`, key)
} else := true

_caller_keys := `^\w+:(principal(account|arn|isawsservice|org\w+|service\w+)|(ec2instance)?source(account|arn|ip|org\w+|owner|privateipv4|vpc\w*)|vpce\w+|userid|federatedprovider|calleraccount|dataaccesspoint\w+|accesspointnetworkorigin|endpoint|externalid)$`

_holds_when_absent(clause) if {
	regex.match(`^forallvalues:|ifexists$`, clause.operator)

	# Every signed request, or every token, has these.
	not regex.match(`:(principalaccount|principalarn|calleraccount|userid)$|^token\.actions\.`, clause.key)
}

_has_open_value(clause) if {
	some value in clause.values
	is_string(value)
	_is_open(clause, value)
}

_is_open(_, value) if regex.match(`^(\*+|arn:[^:]*:(\*|(iam|sts)::\*.*))$`, value)

_is_open(clause, value) if {
	contains(clause.operator, "ipaddress")
	network.is_internet(value)
}

_is_open(clause, value) if {
	startswith(clause.key, "token.actions.githubusercontent.com:")
	regex.match(`^(repo:)?\*`, value)
}
