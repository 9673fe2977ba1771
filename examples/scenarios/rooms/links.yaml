# The prices and times of the three links, an Elevator's upkeep and a Portal's leak.
ruleset: dungeon
setup:
  quiet: true
  resources: {crystals: 75, flux: 120, essence: 30, food: 500}
  floors: [[], [], []]
  rooms:
    - {as: upper, kind: barracks, at: [2, 2], floor: 2}
    - {as: lower, kind: barracks, at: [2, 2], floor: 3}
    - {as: far, kind: barracks, at: [12, 12], floor: 3}
commands:
  - link: {kind: stairs, from: altar, to: lower}
  - expect: {rejected: out-of-reach}
  - link: {kind: stairs, from: altar, to: upper}
  - link: {kind: elevator, from: altar, to: lower, as: lift}
  - link: {kind: portal, from: altar, to: far, as: gate}
  - expect: {resources.crystals: 5, resources.flux: 0, resources.essence: 0}
  - wait: 5h
  - expect: {rooms.upper.working: true, rooms.lower.working: false}
  - wait: 5h
  - expect: {rooms.lower.working: true, rooms.far.working: false}
  - wait: 5h
  - expect: {rooms.far.working: true, rooms.gate.rates.corruption: 1}
  - wait: 1h
  - expect: {resources.crystals: 5, rooms.lift.damage: 0%}  # the Altar's gift pays the upkeep
