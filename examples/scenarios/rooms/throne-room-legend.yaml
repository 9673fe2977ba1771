# A Throne Room beside a Vault draws a Dragon: each midnight has a 10% chance to start the rumour.
# With this seed it starts in time.
version: 2
ruleset: dungeon
setup:
  pace: brisk
  resources: {food: 400}
  rooms:
    - {as: throne, kind: throne-room, at: [11, 8]}
    - {as: vault, kind: treasure-vault, at: [15, 8]}
  doors: [[altar, throne], [throne, vault]]
commands:
  - wait: 20d
  - expect: {milestones.dragon-sighted: true}
