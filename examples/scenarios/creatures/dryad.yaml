# A Dryad feeds, calms and cleanses.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 500, corruption: 40}
  floors: [[natural-water]]
  rooms:
    - {as: grove, kind: mushroom-grove, at: [14, 8]}
    - {as: lake, kind: underground-lake, at: [13, 5]}
    - {as: mine, kind: crystal-mine, at: [2, 8], features: [storage-expansion]}
    - {as: well, kind: soul-well, at: [8, 14]}
  hallways:
    - {as: grove-way, from: altar, to: grove}
    - {as: lake-way, from: altar, to: lake}
    - {as: mine-way, from: altar, to: mine}
    - {as: well-way, from: altar, to: well}
  inhabitants:
    - {as: ivy, kind: dryad, room: grove}
commands:
  # 30% + 50% Lake + 20% daylight; 1 x 1.8 in the Storms
  - expect:
      inhabitants.ivy.efficiency: 2
      rooms.grove.fear: 0
      rooms.grove.rates.flux: 1.8
  - expect:
      inhabitants.ivy.combat.health: 25
      inhabitants.ivy.combat.attack: 4
      inhabitants.ivy.combat.defense: 2
      inhabitants.ivy.combat.speed: 5
  - wait: 2h
  - expect: {resources.corruption: 36}
  - assign: {who: ivy, to: mine}
  - expect: {inhabitants.ivy.efficiency: 1.35, inhabitants.ivy.combat.defense: 5}  # wooden shelves
  - wait: 13h
  - assign: {who: ivy, to: well}
  - expect: {rooms.well.fear: 1, inhabitants.ivy.combat.health: 17.5}
  - wait: 1h
  - expect: {resources.corruption: 0}  # 36 - 14 x 2, and the rest at midnight
