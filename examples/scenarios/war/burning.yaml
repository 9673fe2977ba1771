# An enchanted Spike Trap sets its victim on fire, for 2 damage in each of two turns.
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
  - craft: {in: shop, recipe: spike-trap}
  - wait: 4h
  - place: {trap: spike-trap, room: gate}
  - wait: 1h
  - expect: {invasion.party.0.wounds: 13}
  - wait: 1
  - expect: {invasion.party.0.wounds: 15}
  - wait: 2
  - expect: {invasion.party.0.wounds: 17, invasion.party.0.afflictions: []}
