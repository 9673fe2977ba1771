# A Vault makes Gold without a keeper.
version: 2
ruleset: dungeon
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  rooms:
    - {as: vault, kind: treasure-vault, at: [14, 8]}
  hallways:
    - {as: hall, from: altar, to: vault}
commands:
  - wait: 10h
  - expect: {resources.gold: 30}  # 20 + 10 x 1
