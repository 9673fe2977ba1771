# A rift lets a Void Stalker through, without waiting for the schedule.
ruleset: dungeon
setup:
  time: {day: 45, hour: 8}
  events: [void-rift]
commands:
  - wait: 1h
  - expect: {invasion.kind: void-incursion, invasion.party.count: 1}
