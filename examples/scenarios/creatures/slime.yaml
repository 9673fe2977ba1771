# A Slime works anywhere at 70%, divides, and becomes what it eats.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 500, gold: 50, corruption: 10}
  floors: [[natural-water]]
  rooms:
    - {as: mine, kind: crystal-mine, at: [14, 8]}
    - {as: lake, kind: underground-lake, at: [2, 8]}
    - {as: lab, kind: alchemy-lab, at: [8, 14]}
  hallways:
    - {as: mine-way, from: altar, to: mine}
    - {as: lake-way, from: altar, to: lake}
    - {as: lab-way, from: altar, to: lab}
  inhabitants:
    - {as: blob, kind: slime, room: mine}
    - {as: drip, kind: slime, room: lake}
    - {as: fizz, kind: slime, room: lab}
commands:
  - expect:
      inhabitants.blob.efficiency: 0.7
      inhabitants.drip.efficiency: 0.875
      inhabitants.blob.combat.health: 15
      inhabitants.blob.combat.attack: 2
      inhabitants.blob.combat.defense: 2
      inhabitants.blob.combat.speed: 2
  - use: {on: blob, rule: eat-crystals}
  - use: {on: drip, rule: eat-gold}
  - expect: {inhabitants.blob.efficiency: 0.91, rooms.lake.rates.gold: 1}
  - use: {on: blob, rule: divider}
  - expect:
      inhabitants.born-slime-1.statuses.lesser.id: lesser
      inhabitants.blob.efficiency: 0.455
      inhabitants.blob.combat.health: 7.5
      inhabitants.blob.combat.attack: 1
  - use: {on: blob, rule: regrow}
  - wait: 16h
  # 0.7 x (1 + 30% + 10%)
  - expect:
      inhabitants.blob.statuses.gorged.id: gorged
      inhabitants.blob.efficiency: 0.98
      inhabitants.fizz.statuses.potion-slime.id: potion-slime
  - wait: 3d
  - expect: {items.healing-potions: 1}
