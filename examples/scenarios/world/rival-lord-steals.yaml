# A rival lord enthralls a worker, takes a feature, and leaves the Altar standing.
ruleset: dungeon
setup:
  quiet: true
  rooms: [{as: mine, kind: crystal-mine, at: [11, 8], features: [coffins]}]
  doors: [[altar, mine]]
  inhabitants: [{as: kip, kind: kobold, room: mine}]
  invasion: {kind: rival-dungeon-lord, party: [rival-lord], entry: surface-entrance}
commands:
  - wait: 1h
  - expect: {lastInvasion.plundered: true, inhabitants.kip.statuses.enthralled.stacks: 1, rooms.mine.features: [], rooms.altar.damage: 0%}
