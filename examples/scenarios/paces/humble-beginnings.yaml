# At the standard pace, until the Altar has been raised, Research comes at 30% of its rate and a blueprint costs double.
version: 2
ruleset: dungeon
setup:
  pace: standard
  quiet: true
  resources: {gold: 25, research: 100}
  rooms:
    - {as: library, kind: shadow-library, at: [14, 8]}
  hallways:
    - {from: altar, to: library}
  inhabitants:
    - {kind: turncoat, room: library}
commands:
  - expect: {rates.research: 0.0108}  # 3 / 125 x 1.5 for seclusion x 0.3
  - research: alchemy
  - expect: {resources.research: 40}  # 100 - 30 x 2
  - upgrade: {room: altar, to: greater-monument}
  - wait: 4h
  - expect: {altarLevel: 2, rates.research: 0.036}
