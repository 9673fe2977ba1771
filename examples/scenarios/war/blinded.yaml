# An enchanted Alarm Trap blinds its victim, who loses a quarter of its Attack.
# With this seed the trap springs.
version: 2
ruleset: dungeon
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  invasion: {kind: raid, entry: surface-entrance, party: [paladin], in: 5h}
  resources: {corruption: 5}
  rooms:
    - {as: shop, kind: trap-workshop, at: [6, 8], upgrades: [enchanted-traps]}
    - {as: gate, kind: barracks, at: [14, 8]}
  doors: [[altar, shop]]
  hallways:
    - {as: hall, from: altar, to: gate}
  inhabitants:
    - {as: ann, kind: turncoat, room: shop}
commands:
  - craft: {in: shop, recipe: alarm-trap}
  - wait: 4h
  - place: {trap: alarm-trap, room: gate}
  - wait: 1h
  - expect: {invasion.party.0.wounds: 3, invasion.party.0.combat.attack: 8.25}
