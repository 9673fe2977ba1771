# The first caravan is in sight within 9 days, its merchant comes a day later, and the moon is full on day 16.
ruleset: dungeon
setup:
  rooms: [{as: grove, kind: mushroom-grove, at: [8, 11]}]
  doors: [[altar, grove]]
  inhabitants: [{kind: kobold, room: grove}]
  events: [caravan-sighted]
commands:
  - wait: 25h
  - expect: {omens.merchant.begun: true, omens.count: {atLeast: 2}}   # and one of the four offers
  - wait: 14d 11h
  - expect: {omens.full-moon.begun: true, phase: night}
