# Orcs in a Barracks form a war band under a chief, and rage when badly hurt.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 500}
  invasion: {kind: raid, entry: surface-entrance, party: [primordial-titan]}
  rooms:
    - {as: beds, kind: barracks, at: [14, 8]}
  hallways:
    - {as: beds-way, from: altar, to: beds}
  inhabitants:
    - {as: grok, kind: orc, room: beds, statuses: [orcish-weapon]}
    - {as: thrak, kind: orc, room: beds, statuses: [terrified]}
    - {as: ugg, kind: orc, room: beds}
commands:
  - wait: 2
  # Attack: 10, + 2 for High fear, + 4 for a weapon, x 1.5 in a Barracks, or x 2.5 if berserk: 24, 30 and 18, against 8.
  # Damage: 50% aggressive + 20% chief + 2 x 10% band + 2 x 5% numbers.
  - expect: {invasion.party.0.wounds: 96}  # (16 + 22 + 10) x 2
  - wait: 1h
  - expect: {lastInvasion.flawless: false}
