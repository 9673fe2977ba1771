# Training beside the Altar blesses, an Orc passes on its rage, and a won fight quickens the drill.
ruleset: dungeon
setup:
  quiet: true
  resources: {food: 500}
  invasion: {kind: raid, entry: surface-entrance, party: [paladin, paladin], in: 6h}
  rooms:
    - {as: yard, kind: training-grounds, at: [11, 8], upgrades: [sparring-rings, meditation-circle]}
  doors:
    - [yard, altar]
  inhabitants:
    - {as: orc, kind: orc, room: yard}
    - {as: cadet, kind: turncoat, room: yard}
commands:
  - expect: {rooms.yard.capacity: 6, rooms.yard.work.training.pace: 2.5875}  # 1.5 staffing x 1.15 x (1 + 40% + 10%)
  - wait: 5h
  - expect:
      inhabitants.cadet.statuses.battle-mad.id: battle-mad
      inhabitants.orc.statuses.battle-mad: null
      inhabitants.cadet.statuses.divine-blessing.id: divine-blessing
      inhabitants.orc.statuses.trained.id: trained
