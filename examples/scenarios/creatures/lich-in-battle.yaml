# A Lich casts its three spells, and comes back to its Phylactery as often as it dies.
ruleset: dungeon
seed: 3
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 500, essence: 10, corruption: 10}
  invasion: {kind: raid, entry: surface-entrance, party: [primordial-titan]}
  rooms:
    - {as: crypt, kind: spawning-pool, at: [14, 8], features: [phylactery]}
  hallways:
    - {as: crypt-way, from: altar, to: crypt}
  inhabitants:
    - {as: lich, kind: lich, room: crypt, statuses: [terrified]}
commands:
  - wait: 1
  - wait: 1
  - expect:
      inhabitants.born-skeleton-1.statuses.conjured.id: conjured
      inhabitants.lich.statuses.shielded.id: shielded
  - wait: 1h
  - expect:
      inhabitants.lich.statuses.reforming.id: reforming
      inhabitants.lich.statuses.risen: null
      inhabitants.born-skeleton-1: null
  - wait: 1d
  - expect: {inhabitants.lich.statuses.reforming: null, inhabitants.lich.room: crypt}
