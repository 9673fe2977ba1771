# A Phylactery also raises one who has risen before.
# With this seed the Goblin is killed.
version: 2
ruleset: dungeon
seed: 10
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  invasion: {kind: raid, entry: surface-entrance, party: [primordial-titan]}
  resources: {food: 400}
  rooms:
    - {as: gate, kind: crystal-mine, at: [14, 8], features: [phylactery]}
  hallways:
    - {as: hall, from: altar, to: gate}
  inhabitants:
    - {as: gob, kind: goblin, room: gate, statuses: [risen]}
commands:
  - wait: 1h
  - expect: {inhabitants.gob.statuses.reforming.id: reforming}
  - wait: 2d
  - expect: {population: 5, inhabitants.gob.away: false}
