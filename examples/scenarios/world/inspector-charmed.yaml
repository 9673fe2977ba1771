# Charm works three times in five.
ruleset: dungeon
setup:
  quiet: true
  events: [inspector-visit]
commands:
  - wait: 1m
  - use: {rule: charm-the-inspector}
  - expect: {resources.flux: 30, reputation.harmony: 2, omens.inspector-visit: null}
