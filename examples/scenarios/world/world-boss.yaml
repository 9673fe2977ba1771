# The Primordial Titan comes alone, and leaves 100 Essence and 300 Gold.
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
  invasion: {kind: world-boss}
commands:
  - expect: {invasion.party.count: 1}
  - wait: 1h
  - expect: {lastInvasion.leader-fell: true, resources.essence: 100, ledger.gold.income.invasion:world-boss: 300}
