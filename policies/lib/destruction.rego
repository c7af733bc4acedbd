package lib.destruction

import data.lib.finding

# `loss` ends the sentence "It is destroyed, and ...".
of(types, loss) := {finding.about(change, _message(change, loss)) |
	some type in types
	some change in input.changes[type]
	is_real(change)
	not _is_derived(change.before)
}

is_real(change) if {
	change.action in {"delete", "replace"}

	# With either of these, the provider only drops the resource from the state.
	not change.before.deletion_policy == "ABANDON"
	not change.before.skip_destroy == true
}

# A replica or a view shows data that lives on elsewhere.
_is_derived(before) if before.replicate_source_db

_is_derived(before) if before.master_instance_name

_is_derived(before) if before.view

_is_derived(before) if before.materialized_view

_is_derived(before) if before.external_data_configuration

_message(change, loss) := $"The object left over from an earlier replacement is destroyed, and {loss}. Check that nothing still needs it." if {
	change.deposed
} else := $"It is destroyed, and {loss}. If it was renamed, add a `moved` block; to keep it unmanaged, add a `removed` block with `destroy = false`." if {
	change.action == "delete"
} else := $"It is replaced, and {loss}. Restore `{concat("`, `", change.forced_by)}`, or create the new one beside it and migrate first." if {
	change.forced_by
} else := $"It is replaced, and {loss}. Untaint it or remove what asks for the replacement, or create the new one beside it and migrate first."
