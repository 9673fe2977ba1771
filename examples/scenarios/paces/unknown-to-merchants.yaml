# At the standard pace no caravan sets out for three weeks, and the first Harvest brings neither a fair nor tribute.
version: 2
ruleset: dungeon
seed: 102
setup:
  pace: standard
commands:
  - wait: 5d
  - expect: {omens.caravan-sighted: null, omens.merchant: null}
  - wait: 16d
  - expect: {resources.gold: 21}  # the Altar's gifts alone
