# A room with High fear sends the Inspector running.
ruleset: dungeon
setup:
  quiet: true
  resources: {harmony: 5}
  rooms: [{as: cells, kind: torture-chamber, at: [11, 8]}]
  doors: [[altar, cells]]
  events: [inspector-visit]
commands:
  - wait: 1m
  - use: {rule: scare-the-inspector}
  - expect: {reputation.terror: 2, reputation.harmony: 4, omens.inspector-visit: null}
