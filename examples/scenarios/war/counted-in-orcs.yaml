# Two Orcs are counted into the fight next door. They stay in their Barracks, and keep all that it gives them.
# With this seed both hit.
version: 2
ruleset: dungeon
seed: 6
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  invasion: {kind: raid, entry: surface-entrance, party: [primordial-titan]}
  rooms:
    - {as: beds, kind: barracks, at: [11, 8], upgrades: [armory]}
    - {as: gate, kind: mushroom-grove, at: [15, 8]}
  doors: [[altar, beds], [beds, gate]]
  inhabitants:
    - {as: grok, kind: orc, room: beds}
    - {as: ugg, kind: orc, room: beds}
commands:
  - wait: 2
  # 10 x 1.5; 4 + 2 for the Armory
  - expect:
      inhabitants.grok.at: beds
      inhabitants.grok.combat.attack: 15
      inhabitants.grok.combat.defense: 6
  # Each does (15 - 8) x (1 + 50% aggressive + 20% chief + 10% band + 5% numbers).
  - expect: {invasion.party.0.wounds: 25.9, invasion.party.0.room: gate, rooms.gate.damage: 0%}
