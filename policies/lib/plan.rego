# The plan as src/policy/builtin/input.ts prepares it. It holds only the attributes whose names
# stand in some rule, so write a name out and never put it together.
package lib.plan

# Stands for a value that the configuration sets and that only apply can tell.
unknown := "(known after apply)"

# Each resource that the plan leaves in place, by type: as it will be and, unless new, as it was.
states[type] := array.concat(after, before) if {
	some type, changes in input.changes
	after := [{"address": change.address, "side": "after", "values": change.after} | some change in changes]
	before := [{"address": change.address, "side": "before", "values": change.before} |
		some change in changes
		change.after
	]
}

# Every value at a dotted path of up to five steps, through blocks and lists.
# What is not set gives null, and what lies inside an unknown block gives `unknown`.
at(values, path) := get(values, path) if {
	not contains(path, ".")
} else := _descend(get(values, keys[0]), keys) if {
	keys := split(path, ".")
}

_descend(nodes, keys) := _step(nodes, keys[1]) if {
	count(keys) == 2
} else := _step(_step(nodes, keys[1]), keys[2]) if {
	count(keys) == 3
} else := _step(_step(_step(nodes, keys[1]), keys[2]), keys[3]) if {
	count(keys) == 4
} else := _step(_step(_step(_step(nodes, keys[1]), keys[2]), keys[3]), keys[4])

_step(nodes, key) := [child | some node in nodes; some child in get(node, key)]

# One step of `at`.
get(node, key) := children if {
	children := as_list(node[key])
} else := [unknown] if {
	node == unknown
} else := [null]

as_list(value) := value if {
	is_array(value)
} else := [value]
