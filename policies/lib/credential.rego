package lib.credential

is_secret_name(name) if {
	regex.match(`(?i)(password|passwd|passphrase|secret|token|(api|private|secret|secret_access)[_-]?key)$`, name)
}

# Not a switch, a number or a pointer to where the secret is kept.
could_be_secret(value) if {
	is_string(value)
	not regex.match(`(?i)^(true$|false$|\d{1,5}$|/|arn:aws|projects/|@Microsoft\.KeyVault|\{\{resolve:|\$)`, value)
}
