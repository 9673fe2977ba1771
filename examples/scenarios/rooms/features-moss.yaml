# Moss spreads to a hallway.
ruleset: dungeon
setup:
  quiet: true
  rooms:
    - {as: mine, kind: crystal-mine, at: [14, 8], features: [bioluminescent-moss]}
  hallways:
    - {as: hall, from: altar, to: mine}
commands:
  - wait: 60d
  - expect: {rooms.hall.features: [bioluminescent-moss]}
