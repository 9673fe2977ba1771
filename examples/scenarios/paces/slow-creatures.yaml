# At the standard pace potions and gadgets last longer, a Slime absorbs 0.1 Corruption a day, and a Medusa takes ten days
# over a statue. Abyssal Depths yield more Essence, and an Elevator is overhauled every ten days.
version: 2
ruleset: dungeon
setup:
  pace: standard
  quiet: true
  resources: {food: 400, corruption: 5}
  floors: [[], []]
  rooms:
    - {as: mine, kind: crystal-mine, at: [14, 8]}
    - {as: studio, kind: training-grounds, at: [2, 2], floor: 2}
    - {as: pool, kind: spawning-pool, at: [4, 8], upgrades: [selective-breeding, abyssal-depths]}
  hallways:
    - {from: altar, to: mine}
    - {from: altar, to: pool}
  links: [{kind: elevator, from: altar, to: studio}]
  inhabitants:
    - {as: ann, kind: turncoat, room: mine, statuses: [invigorated, sturdy-gadget]}
    - {as: goo, kind: slime, room: mine}
    - {as: gorgon, kind: medusa, room: studio}
commands:
  - expect: {inhabitants.ann.efficiency: 1.35}  # 1 + 25% + 10%
  - expect: {rooms.pool.rates.essence: 0.004}  # (0.03 + 0.47) / 125
  - wait: 10d
  - expect: {ledger.corruption.spending.inhabitant:slime: 1, ledger.gold.income.inhabitant:medusa: 25}
  - expect: {ledger.crystals.spending.room:elevator: 5}
