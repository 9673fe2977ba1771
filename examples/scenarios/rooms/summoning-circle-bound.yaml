# Binding Runes double a stay. A Nexus gives a free summoning each day.
ruleset: dungeon
setup:
  quiet: true
  resources: {food: 500, flux: 100, essence: 35}
  rooms:
    - {as: circle, kind: summoning-circle, at: [14, 8], upgrades: [binding-runes, grand-summoning, expansion]}
    - {as: nexus, kind: ley-line-nexus, at: [13, 4]}
  hallways:
    - {from: altar, to: circle}
  doors:
    - [circle, nexus]
  inhabitants:
    - {as: ann, kind: summoned-elemental, room: circle}
commands:
  - use: {on: circle, rule: free-summon}
  - expect: {inhabitants.5.statuses.bound.left: 6d, resources.flux: 100, rooms.circle.capacity: 2}
  - use: {on: circle, rule: free-summon}
  - expect: {rejected: cooling-down}
  - craft: {in: circle, recipe: summon-beholder}
  - wait: 1d
  - expect: {inhabitants.born-beholder-1.statuses.bound.id: bound}
  - wait: 119h
  - expect: {inhabitants.5.statuses.bound.id: bound}
  - wait: 2d
  - expect: {inhabitants.born-beholder-1: null}
