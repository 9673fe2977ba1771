# Under a full moon a Lab's potions double, and a great store of Flux opens transmutation.
ruleset: dungeon
setup:
  quiet: true
  resources: {crystals: 500, food: 500, flux: 300, corruption: 20}
  time: {day: 1, hour: 20}
  events: [full-moon]
  rooms:
    - {as: lab, kind: alchemy-lab, at: [14, 8], upgrades: [experimental-cauldrons, void-distillery]}
    - {as: library, kind: shadow-library, at: [14, 5]}
    - {as: beds, kind: barracks, at: [2, 8]}
  hallways:
    - {from: altar, to: lab}
    - {from: altar, to: beds}
  doors:
    - [lab, library]
  inhabitants:
    - {as: ann, kind: turncoat, room: lab}
    - {as: guard, kind: turncoat, room: beds}
commands:
  - switch: {what: lab, rule: bubbling-conversion, on: false}
  - craft: {in: lab, recipe: void-potion}
  - expect: {resources.corruption: 10.5, resources.flux: 298.1}  # 5% off for the magic room next door
  - wait: 4h
  - expect: {items.void-potions: 2}
  - use: {on: lab, rule: give-void-potion}
  - expect: {inhabitants.guard.combat.attack: 12}
  - wait: 1d
  - craft: {in: lab, recipe: transmute-gold}
  - craft: {in: lab, recipe: transmute-essence}
  - wait: 8h
  - expect: {ledger.gold.income.room:alchemy-lab: 25, resources.essence: 5}
