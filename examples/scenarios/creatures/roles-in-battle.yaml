# A patrol with a Patrol Route is counted into a fight next door, and all who fight become veterans.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 500}
  invasion: {kind: raid, entry: surface-entrance, party: [warrior]}
  rooms:
    - {as: yard, kind: training-grounds, at: [14, 8]}
  hallways:
    - {as: yard-way, from: altar, to: yard, features: [patrol-route]}
  inhabitants:
    - {as: ann, kind: turncoat, room: yard, role: guard}
    - {as: bob, kind: turncoat, room: yard, statuses: [veteran, veteran, veteran]}
    - {as: cy, kind: turncoat, room: yard-way}
commands:
  - wait: 1h
  - expect:
      lastInvasion.slain: true
      inhabitants.ann.statuses.veteran.stacks: 1
      inhabitants.bob.statuses.veteran.stacks: 3
      inhabitants.cy.statuses.veteran.id: veteran
