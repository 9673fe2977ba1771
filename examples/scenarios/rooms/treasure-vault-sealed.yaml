# A Corruption Seal halves the Gold of a Vault with Cursed Gold.
version: 2
ruleset: dungeon
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  rooms:
    - {as: vault, kind: treasure-vault, at: [14, 8], upgrades: [cursed-gold], features: [corruption-seal]}
  hallways:
    - {as: hall, from: altar, to: vault}
commands:
  - expect: {rooms.vault.rates.gold: 1.5}  # (1 + 2) x 0.5
  - wait: 1h
