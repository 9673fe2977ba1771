# A Watchtower sends invaders to the entrance, and a Garden grows a little Food.
ruleset: dungeon
setup:
  quiet: true
  invasion: {kind: raid, party: [paladin], in: 1h}
  floors: [[], []]
  rooms:
    - {as: gate, kind: barracks, at: [14, 8], features: [watchtower, garden]}
    - {as: lake, kind: underground-lake, at: [5, 8]}
    - {as: deep, kind: crystal-mine, at: [2, 2], floor: 2}
  hallways:
    - {from: altar, to: gate}
  links:
    - {kind: stairs, from: altar, to: deep}
  doors:
    - [lake, altar]
commands:
  - expect: {rooms.gate.rates.food: 1.95, rooms.gate.fear: 0}
  - install: {room: deep, feature: garden}
  - expect: {rejected: locked}
  - wait: 1h
  - expect: {invasion.party.0.room: gate}
