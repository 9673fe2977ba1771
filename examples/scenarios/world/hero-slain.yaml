# A fallen hero leaves a legendary weapon, and every defender strikes harder ever after.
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
  invasion: {kind: heroic-invasion, party: [warrior, hero], entry: surface-entrance}
commands:
  - wait: 1m
  - expect: {invasion.party.hero-1.combat.health: 132}        # 120 + 10%
  - wait: 1h
  - expect: {lastInvasion.leader-fell: true, items.legendary-weapons: 1, inhabitants.goblin-1.combat.attack: 3.3}
