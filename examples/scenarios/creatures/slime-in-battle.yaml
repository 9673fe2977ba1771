# Near Corruption a Slime turns toxic. Scared, it sets hard.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 22, hour: 23}
  resources: {food: 500, corruption: 10}
  invasion: {kind: raid, entry: surface-entrance, party: [paladin], in: 2h}
  rooms:
    - {as: well, kind: soul-well, at: [14, 8]}
  hallways:
    - {as: well-way, from: altar, to: well}
  inhabitants:
    - {as: blob, kind: slime, room: well}
    - {as: drip, kind: slime, room: well, statuses: [lesser]}
commands:
  - wait: 1h
  - expect:
      inhabitants.blob.statuses.toxic-slime.id: toxic-slime
      inhabitants.blob.scared: true
      inhabitants.blob.combat.defense: 4
  - unassign: blob
  - expect: {rejected: immobile}
  - wait: 2h
