# METADATA
# description: A state file is in git
# custom:
#   severity: warn
package rules.hygiene["state-in-git"]

import data.lib.finding

findings contains finding.in_file(file, _message) if some file in input.hygiene.state_files

_message := "This state file is in git, and state holds secrets in clear. Move it to a backend, remove it with `git rm --cached`, and rotate the secrets in it."
