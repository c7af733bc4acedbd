# The pack's entry point. A rule is a package `rules.<group>["<name>"]` with a set `findings`.
package plumbline

import data.lib.finding

findings contains object.union(found, {"rule": name}) if {
	reported := data.rules[_][name].findings
	some found in finding.introduced(reported)
}
