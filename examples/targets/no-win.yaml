# For play that should not be enough: the bot `random`, or any bot under patches/never-defend.yaml or patches/always-surrender.yaml.
version: 1
targets:
  - {name: It does not pay, measure: win, atMost: 10%}
