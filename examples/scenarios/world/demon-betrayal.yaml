# A rebel demon comes alone, and topples an Altar that nobody guards.
ruleset: dungeon
setup:
  quiet: true
  invasion: {kind: demon-betrayal}
commands:
  - expect: {invasion.party.count: 1, invasion.party.0.class: rebel-demon}
  - wait: 30m
  - expect: {lastInvasion.altar-fell: true, rooms.altar.damage: 100%}
