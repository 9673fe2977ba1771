# A fallen rival gives up a dark project and 100 Research.
ruleset: dungeon
setup:
  quiet: true
  rooms: [{as: barracks, kind: barracks, at: [4, 8]}]
  doors: [[altar, barracks]]
  inhabitants:
    - {kind: gargoyle, room: barracks}
    - {kind: gargoyle, room: barracks}
    - {kind: gargoyle, room: barracks}
    - {kind: orc, room: barracks}
    - {kind: orc, room: barracks}
    - {kind: orc, room: barracks}
  invasion: {kind: rival-dungeon-lord, party: [rival-lord], entry: surface-entrance}
commands:
  - wait: 1h
  - expect: {lastInvasion.leader-fell: true, researched.count: 1, resources.research: 100}
