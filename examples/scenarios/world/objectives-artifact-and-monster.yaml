# Invaders slay a Lich on its throne and carry off what they find there.
# With this seed the defeated Lich is killed, and does not flee.
ruleset: dungeon
seed: 2
setup:
  quiet: true
  resources: {essence: 100}
  rooms: [{as: throne, kind: throne-room, at: [11, 8], features: [coffins]}]
  doors: [[altar, throne]]
  inhabitants: [{kind: lich, room: throne}]
  invasion: {kind: raid, party: [paladin, paladin, paladin, paladin, paladin, paladin], entry: surface-entrance}
commands:
  - wait: 1h
  - expect: {lastInvasion.plundered: true, rooms.throne.features: [], resources.essence: 75}
