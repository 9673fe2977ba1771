# A Dragon needs a lair, does no work, and multiplies Gold and Research for 50 Gold a day.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 500, gold: 440, essence: 200}
  milestones: [dragon-sighted]
  rooms:
    - {as: vault, kind: treasure-vault, at: [14, 8], features: [dragons-hoard-core]}
    - {as: books, kind: shadow-library, at: [2, 8]}
    - {as: throne, kind: throne-room, at: [8, 14]}
    - {as: mine, kind: crystal-mine, at: [8, 3]}
  hallways:
    - {as: vault-way, from: altar, to: vault}
    - {as: books-way, from: altar, to: books}
    - {as: throne-way, from: altar, to: throne}
    - {as: mine-way, from: altar, to: mine}
  inhabitants:
    - {as: scribe, kind: skeleton, room: books}
    - {as: kip, kind: kobold, room: mine}
commands:
  - recruit: {kind: dragon, as: wyrm}
  - expect:
      resources.gold: 140
      resources.essence: 100
      inhabitants.wyrm.combat.health: 200
      inhabitants.wyrm.combat.attack: 30
      inhabitants.wyrm.combat.defense: 15
      inhabitants.wyrm.combat.speed: 4
  - recruit: {kind: dragon}
  - expect: {rejected: locked}
  - expect: {rooms.books.rates.research: 5.4675}  # 3 x 0.81 x 1.5 for seclusion x 1.5
  - assign: {who: wyrm, to: vault}
  # (1 + 5 from the Core) x 3; 4,000 x (1 + 50% + 100%) x 5
  - expect:
      rooms.vault.rates.gold: 18
      storage.gold: 50000
      rooms.mine.fear: 6
  - expect: {inhabitants.kip.efficiency: 1.87}  # (1 + 20% + 50%) x 1.1, Scared
  - assign: {who: wyrm, to: throne}
  - wait: 16h
  - expect: {ledger.gold.spending.inhabitant:dragon: 50, reputation.wealth: {atLeast: 2.5}}
