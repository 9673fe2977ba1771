# The Undead Factory: a Soul Well fills a Barracks, a Lich studies behind a seal, and prisoners rise as Skeletons.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 500, corruption: 10, essence: 10, research: 400}
  prisoners: [warrior]
  rooms:
    - {as: well, kind: soul-well, at: [14, 8], features: [coffins]}
    - {as: books, kind: shadow-library, at: [17, 8], features: [coffins, corruption-seal]}
    - {as: beds, kind: barracks, at: [14, 11], features: [coffins]}
    - {as: pit, kind: torture-chamber, at: [14, 5], features: [coffins]}
  hallways:
    - {as: well-way, from: altar, to: well}
  doors:
    - [well, books]
    - [well, beds]
    - [well, pit]
  inhabitants:
    - {as: lich, kind: lich, room: books}
    - {as: bones, kind: skeleton, room: well}
    - {as: ribs, kind: skeleton, room: well}
    - {as: shade, kind: wraith, room: pit}
commands:
  - expect: {inhabitants.bones.efficiency: 1.17}  # 0.9 x (1 + 30% in the Well + 10% from the Lich - 10% by day)
  - expect: {rooms.well.work.raising.pace: 1.755}  # 1.17 x 1.5 for two workers
  - expect: {rooms.books.rates.research: 7}  # (3 + 2 kinds of neighbour) x (1 + 40% + 10% - 10%)
  # Torture: (2 made + 2 from the Well) x 2 for the Wraith. Well: 3 from the Torture Chamber. Barracks: 2 from the Well.
  # The sealed Library makes none. All x 0.9 on floor 1.
  - expect: {rooms.pit.rates.corruption: 7.2, rates.corruption: 11.7}
  - research: advanced-necromancy
  - wait: 102
  - expect: {inhabitants.born-skeleton-1: null}
  - wait: 1  # 180 minutes / 1.755, rounded up
  - expect: {inhabitants.born-skeleton-1.room: beds, inhabitants.born-skeleton-1.role: defender}
  - switch: {what: well, rule: raising, on: false}
  - craft: {in: pit, recipe: raise-prisoner}
  - wait: 12h
  - expect: {prisoners.count: 0, inhabitants.born-skeleton-2.kind: skeleton}
