# At the standard pace the Altar's gift is lean, and every other room costs upkeep, with haulage below floor 6.
version: 2
ruleset: dungeon
setup:
  pace: standard
  quiet: true
  floors: [[], [], [], [], [], [], []]
  rooms:
    - {as: beds, kind: barracks, at: [11, 8]}
    - {as: deep, kind: barracks, at: [2, 2], floor: 7}
commands:
  - expect: {pace: standard, resources.gold: 0}
  - wait: 16h
  - expect: {resources.crystals: 151.9}  # 150 + 3 from the gift - 2 x 0.3 upkeep - 0.5 haulage
  - expect: {resources.flux: 50.5}
