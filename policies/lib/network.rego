package lib.network

# Prefixes up to /3 catch the halves of the address space, and 2000::/3, which is all public IPv6.
is_internet(source) if regex.match(`(?i)^(\*|any|internet|.*/[0-3])$`, source)
