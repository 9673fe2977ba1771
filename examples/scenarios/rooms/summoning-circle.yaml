# The three common summonings, cheaper beside a Soul Well. They go home after three days.
ruleset: dungeon
setup:
  quiet: true
  resources: {food: 500, flux: 100, corruption: 20}
  rooms:
    - {as: circle, kind: summoning-circle, at: [14, 8]}
    - {as: well, kind: soul-well, at: [14, 5]}
    - {as: library, kind: shadow-library, at: [14, 11]}
    - {as: beds, kind: barracks, at: [2, 8]}
  hallways:
    - {from: altar, to: circle}
    - {from: altar, to: beds}
    - {from: altar, to: well}
    - {from: altar, to: library}
  inhabitants:
    - {as: ann, kind: turncoat, room: circle}
commands:
  - craft: {in: circle, recipe: summon-elemental}
  - craft: {in: circle, recipe: summon-demon}
  - craft: {in: circle, recipe: summon-familiar}
  - craft: {in: circle, recipe: summon-wraith}
  - expect: {resources.flux: 54.5, resources.corruption: 16.5}  # 65 and 5, less 30%
  - wait: 8h
  - expect: {population: 9, inhabitants.born-summoned-elemental-1.statuses.summoned.left: 66h}
  - wait: 3d
  - expect: {population: 5}
