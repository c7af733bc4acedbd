policy:
  # policies/ holds the source of the built-in rules, which run anyway.
  paths: []
