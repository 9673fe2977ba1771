# A Circle summons a Frost Elemental for 15 Flux.
version: 2
ruleset: dungeon
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 400}
  rooms:
    - {as: circle, kind: summoning-circle, at: [14, 8]}
    - {as: beds, kind: barracks, at: [4, 8]}
  doors: [[altar, beds]]
  hallways:
    - {from: altar, to: circle}
  inhabitants:
    - {as: ann, kind: turncoat, room: circle}
commands:
  - craft: {in: circle, recipe: summon-frost-elemental}
  - wait: 2h
  - expect: {resources.flux: 35, inhabitants.born-frost-elemental-1.statuses.summoned.id: summoned}
