# High Knowledge draws a Stone Elemental, who asks for nothing but a bed.
version: 2
ruleset: dungeon
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 400, knowledge: 60}
  events: [admirer]
  rooms:
    - {as: beds, kind: barracks, at: [14, 8]}
  hallways:
    - {as: hall, from: altar, to: beds}
commands:
  - wait: 1
  - use: {rule: welcome-the-admirer}
  - expect: {inhabitants.born-stone-elemental-1.kind: stone-elemental, resources.crystals: 150}
  - use: {rule: welcome-the-admirer}
  - expect: {rejected: cooling-down}
