/** Denies each terraform_data whose input starts with "bad". */
export const NO_BAD_INPUT = `package main

deny contains msg if {
	some rc in input.resource_changes
	startswith(rc.change.after.input, "bad")
	msg := sprintf("%s has the input %s", [rc.address, rc.change.after.input])
}
`;
