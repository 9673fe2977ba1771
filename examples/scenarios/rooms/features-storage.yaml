# Each Storage Expansion holds 250 more of what its room makes.
ruleset: dungeon
setup:
  quiet: true
  rooms:
    - {as: mine, kind: crystal-mine, at: [14, 8], features: [storage-expansion, second-storage-expansion]}
    - {as: grove, kind: mushroom-grove, at: [2, 8], features: [storage-expansion, second-storage-expansion]}
    - {as: lab, kind: alchemy-lab, at: [8, 2], features: [storage-expansion, second-storage-expansion]}
    - {as: pool, kind: spawning-pool, at: [8, 14], features: [storage-expansion, second-storage-expansion]}
    - {as: vault, kind: treasure-vault, at: [14, 14], features: [storage-expansion, second-storage-expansion, dragons-hoard-core]}
  hallways:
    - {from: altar, to: mine}
    - {from: altar, to: grove}
    - {from: altar, to: lab}
    - {from: altar, to: pool}
    - {as: hall, from: pool, to: vault}
commands:
  - expect: {storage.crystals: 1500, storage.food: 1000, storage.flux: 1000, storage.essence: 1000}
  - expect: {storage.gold: 11250, rooms.vault.rates.gold: 6}  # 4500 x (1 + 50% Vault + 100% Core); 1 + 5
  - install: {room: mine, feature: coffins}
  - expect: {rejected: no-slot}
  - wait: 40d
  - expect: {milestones.dragon-sighted: true}
