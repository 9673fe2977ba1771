# An inhabitant who dies comes back once, undead, in the Phylactery's room.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 0, gold: 500}
  rooms:
    - {as: crypt, kind: crystal-mine, at: [14, 8], features: [phylactery]}
  hallways:
    - {as: crypt-way, from: altar, to: crypt}
  inhabitants:
    - {as: wyrm, kind: dragon, unfed: 6}
    - {as: gob, kind: stone-elemental}
commands:
  - use: {on: gob, rule: feed-to-dragon}
  - expect: {inhabitants.gob.statuses.reforming.id: reforming, inhabitants.gob.statuses.risen.id: risen}
  - wait: 1d
  # 40% - 20%, and the undead's -10% by day
  - expect:
      inhabitants.gob.room: crypt
      inhabitants.gob.efficiency: 1.1
