# At the standard pace a Scared Imp or Orc makes Corruption as usual, and a Hungry Imp eats half a unit of something.
version: 2
ruleset: dungeon
setup:
  pace: standard
  quiet: true
  resources: {food: 0, flux: 0}
  rooms:
    - {as: cells, kind: torture-chamber, at: [14, 8], upgrades: [expansion]}
  hallways:
    - {as: hall, from: altar, to: cells}
  inhabitants:
    - {as: shade, kind: wraith, room: cells}
    - {as: imp, kind: imp}
    - {as: grok, kind: orc}
    - {as: lean, kind: imp, unfed: 60}
commands:
  - assign: {who: imp, to: cells}
  - expect: {resources.corruption: 5.4}  # 3 x 2 for a Wraith in the Chamber, less 10% on floor 1
  - unassign: imp
  - assign: {who: grok, to: cells}
  - expect: {resources.corruption: 14.4}  # and 5 x 2, less 10%
  - unassign: grok
  - wait: 1h
  - expect: {inhabitants.lean.hungry: false}
