# Elder Runes draw events, even in a season that has no weather of its own.
ruleset: dungeon
seed: 53
setup:
  rooms:
    - {as: mine, kind: crystal-mine, at: [14, 8], features: [elder-runes]}
  hallways:
    - {from: altar, to: mine}
commands:
  - wait: 2d
  - expect: {omens.tailwind.begun: true}
