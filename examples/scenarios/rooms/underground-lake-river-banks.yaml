# A river between two Lakes waters every Grove on their floors.
version: 2
ruleset: dungeon
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 400}
  floors: [[], []]
  rooms:
    - {as: upper, kind: underground-lake, at: [2, 8]}
    - {as: lower, kind: underground-lake, at: [14, 8], floor: 2}
    - {as: grove, kind: mushroom-grove, at: [14, 8]}
  hallways:
    - {from: altar, to: upper}
    - {from: altar, to: grove}
  links: [{kind: stairs, from: altar, to: lower}]
  inhabitants:
    - {as: ann, kind: turncoat, room: grove}
commands:
  - expect: {rooms.grove.rates.food: 15.08}  # 8 x (1 + 20% fed + 10%) x (1 + 25% day + 20% floor 1)
