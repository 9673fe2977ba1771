# The defeated are killed, flee or are taken. Those who fled come back, and captives can be bought or exchanged.
ruleset: dungeon
seed: 10
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 500, gold: 200}
  prisoners: [warrior]
  invasion: {kind: raid, entry: surface-entrance, party: [primordial-titan]}
  rooms:
    - {as: beds, kind: barracks, at: [14, 8]}
  hallways:
    - {as: beds-way, from: altar, to: beds}
  inhabitants:
    - {as: ann, kind: goblin, room: beds}
    - {as: bob, kind: goblin, room: beds}
    - {as: cy, kind: goblin, room: beds}
    - {as: di, kind: goblin, room: beds}
    - {as: eve, kind: goblin, statuses: [captive]}
    - {as: fay, kind: goblin, statuses: [captive]}
commands:
  - use: {on: eve, rule: pay-ransom}
  - use: {on: fay, rule: exchange}
  - expect:
      resources.gold: 170
      prisoners.count: 0
      inhabitants.eve.statuses.captive: null
      inhabitants.fay.statuses.captive: null
  - wait: 2h
  - expect:
      lastInvasion.altar-fell: true
      inhabitants.ann: null
      inhabitants.bob.statuses.captive.id: captive
      inhabitants.cy.statuses.fled: null
      inhabitants.eve.scared: true
  - wait: 7d
  - expect: {inhabitants.bob: null}
