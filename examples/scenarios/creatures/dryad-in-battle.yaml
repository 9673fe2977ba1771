# Wood hardens a Dryad, and Corruption sickens her.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 500}
  invasion: {kind: raid, entry: surface-entrance, party: [paladin]}
  rooms:
    - {as: well, kind: soul-well, at: [14, 8], features: [coffins]}
  hallways:
    - {as: well-way, from: altar, to: well}
  inhabitants:
    - {as: ivy, kind: dryad, room: well}
commands:
  - expect: {inhabitants.ivy.combat.health: 17.5, inhabitants.ivy.combat.defense: 5}
  - wait: 1h
