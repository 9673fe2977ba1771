# A Void Gate opens once a day. Void Studies make it safe.
ruleset: dungeon
setup:
  quiet: true
  research: [void-studies]
  rooms:
    - {as: beds, kind: barracks, at: [14, 8], features: [void-gate]}
  hallways:
    - {from: altar, to: beds}
commands:
  - use: {on: beds, rule: open-the-gate}
  - expect: {population: 5, inhabitants.4.statuses.summoned.id: summoned, rooms.beds.rates.essence: 0.25}
  - use: {on: beds, rule: open-the-gate}
  - expect: {rejected: cooling-down}
