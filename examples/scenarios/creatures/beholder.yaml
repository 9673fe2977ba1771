# A Beholder does the research of three, works in three rooms, and interferes with magic.
ruleset: dungeon
seed: 44
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 500, corruption: 10}
  floors: [[ley-line]]
  rooms:
    - {as: books, kind: shadow-library, at: [14, 8]}
    - {as: mine, kind: crystal-mine, at: [2, 8]}
    - {as: deep, kind: crystal-mine, at: [8, 3]}
    - {as: nexus, kind: ley-line-nexus, at: [8, 14]}
  hallways:
    - {as: books-way, from: altar, to: books}
    - {as: mine-way, from: altar, to: mine}
    - {as: deep-way, from: altar, to: deep}
    - {as: nexus-way, from: altar, to: nexus}
  inhabitants:
    - {as: eye, kind: beholder, room: books}
    - {as: shade, kind: wraith}
commands:
  - dismiss: goblin-1
  - dismiss: goblin-2
  - dismiss: kobold-1
  - dismiss: kobold-2
  - expect:
      inhabitants.eye.efficiency: 3
      rooms.books.fear: 5
      inhabitants.eye.scared: false
      inhabitants.eye.combat.health: 60
      inhabitants.eye.combat.attack: 22
      inhabitants.eye.combat.defense: 4
      inhabitants.eye.combat.speed: 5
  - assign: {who: eye, to: mine, also: true}
  - assign: {who: eye, to: deep, also: true}
  - expect: {rooms.mine.rates.crystals: {atLeast: 3}}  # half of its work
  - assign: {who: eye, to: nexus}
  - assign: {who: shade, to: nexus}
  - expect: {inhabitants.shade.efficiency: 0.7, rates.flux: 0}
  - switch: {what: eye, rule: anti-magic, on: false}
  - expect: {rooms.nexus.rates.flux: 22.95}  # 10 x 1.5 x (1 + 0.7) / 2 x 1.8 in the Storms
  - use: {on: eye, rule: invert-magic}
  - expect: {rooms.nexus.statuses.magic-amplified.id: magic-amplified}
  - wait: 1d
  - use: {on: eye, rule: invert-magic}
  - expect: {rooms.nexus.statuses.magic-inverted.id: magic-inverted}
  - wait: 3d
  - expect: {ledger.crystals.income.inhabitant:beholder: {above: 0}}
