# Medusa makes statues of thieves, and her gaze can fell anything.
ruleset: dungeon
seed: 10
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 500}
  invasion: {kind: raid, entry: surface-entrance, party: [rogue, primordial-titan]}
  rooms:
    - {as: vault, kind: treasure-vault, at: [14, 8], upgrades: [reinforced-doors], features: [coffins]}
  hallways:
    - {as: vault-way, from: altar, to: vault}
  inhabitants:
    - {as: her, kind: medusa, room: vault, role: defender}
    - {as: bones, kind: skeleton, room: vault, statuses: [stone-warrior]}
commands:
  - wait: 1
  - expect: {ledger.gold.income.inhabitant:medusa: 10}
  - wait: 1h
  - expect: {lastInvasion.slain: true}
