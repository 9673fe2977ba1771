# A Circle with no neighbours may corrupt what it brings. Sealed, it works at half the pace.
ruleset: dungeon
seed: 2
setup:
  quiet: true
  resources: {food: 500, flux: 100, essence: 60}
  rooms:
    - {as: circle, kind: summoning-circle, at: [14, 8], upgrades: [planar-rift, soul-bargains]}
    - {as: beds, kind: barracks, at: [2, 8]}
  hallways:
    - {from: altar, to: circle}
    - {from: altar, to: beds}
  inhabitants:
    - {as: ann, kind: turncoat, room: circle}
commands:
  - craft: {in: circle, recipe: summon-rare}
  - wait: 1d
  - expect: {population: 6, inhabitants.5.statuses.summoned: null}
  - switch: {what: circle, rule: seal-portals, on: true}
  - craft: {in: circle, recipe: soul-bargain}
  - wait: 239
  - expect: {population: 6}
  - wait: 1
  - expect: {inhabitants.born-death-knight-1.statuses.summoned.id: summoned}
  - craft: {in: circle, recipe: soul-bargain}
  - craft: {in: circle, recipe: soul-bargain}
  - wait: 8h
  - expect: {inhabitants.born-death-knight-1.statuses.corrupted-variant.id: corrupted-variant}
