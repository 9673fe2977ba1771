# Ten executions also justify a Crusade. Surviving it pays well.
ruleset: dungeon
setup:
  quiet: true
  resources: {executions: 10, gold: 0}
  rooms: [{as: barracks, kind: barracks, at: [4, 8]}]
  doors: [[altar, barracks]]
  inhabitants:
    - {kind: gargoyle, room: barracks}
    - {kind: gargoyle, room: barracks}
    - {kind: gargoyle, room: barracks}
    - {kind: orc, room: barracks}
    - {kind: orc, room: barracks}
    - {kind: orc, room: barracks}
  invasion: {kind: crusade}
commands:
  - wait: 2h
  - expect:
      ledger.gold.income.invasion:crusade: 500
      resources.essence: 50
      tallies: {executions: 0, truce-days: 60, defenses: 1}
