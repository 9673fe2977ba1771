# A defence that holds brings back the fled, the captive and the enthralled.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 500}
  invasion: {kind: raid, entry: surface-entrance, party: [warrior]}
  rooms:
    - {as: beds, kind: barracks, at: [14, 8]}
  hallways:
    - {as: beds-way, from: altar, to: beds}
  inhabitants:
    - {as: grok, kind: orc, room: beds}
    - {as: ann, kind: goblin, statuses: [fled]}
    - {as: bob, kind: goblin, statuses: [captive]}
    - {as: cy, kind: goblin, statuses: [enthralled]}
commands:
  - wait: 1h
  - expect:
      lastInvasion.slain: true
      inhabitants.ann.statuses.fled: null
      inhabitants.bob.statuses.captive: null
      inhabitants.cy.statuses.enthralled: null
