# Three lessons, a fourth for a Champion, and then a place in the Barracks.
ruleset: dungeon
setup:
  quiet: true
  resources: {food: 500, weapons: 1}
  rooms:
    - {as: yard, kind: training-grounds, at: [14, 8], upgrades: [obstacle-course, war-academy]}
    - {as: beds, kind: barracks, at: [14, 7]}
    - {as: forge, kind: dark-forge, at: [15, 10]}
  hallways:
    - {from: altar, to: yard}
  doors:
    - [yard, beds]
    - [yard, forge]
  inhabitants:
    - {as: cadet, kind: turncoat, room: yard}
commands:
  - expect: {rooms.yard.work.training.pace: 1.9}  # 50% course + 40% by day
  - wait: 1h
  # armed from the Forge, and so 25% faster
  - expect: {inhabitants.cadet.statuses.armed.id: armed, items.weapons: 0, rooms.yard.work.training.pace: 2.375}
  - wait: 5h
  # 8 + 2 armed + 1; 4 + 1 armed + 1 disciplined + 1 from the Barracks
  - expect:
      inhabitants.cadet.combat.health: 28.6
      inhabitants.cadet.combat.attack: 11
      inhabitants.cadet.combat.defense: 7
  - wait: 2d
  # +50% health; 8 + 2 + 3 + 3; 4 + 1 + 1 + 2
  - expect:
      inhabitants.cadet.room: beds
      inhabitants.cadet.combat.health: 39
      inhabitants.cadet.combat.attack: 16
      inhabitants.cadet.combat.defense: 8
