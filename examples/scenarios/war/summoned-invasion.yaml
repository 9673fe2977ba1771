# What a Void Gate lets in is no defense for a victory, and does not put off the scheduled invasion.
# With this seed the Gate lets in a Void Stalker.
version: 2
ruleset: dungeon
setup:
  pace: brisk
  time: {day: 45, hour: 8}
  resources: {food: 500}
  rooms:
    - {as: gate, kind: barracks, at: [14, 8], features: [void-gate]}
  hallways:
    - {as: hall, from: altar, to: gate}
  inhabitants:
    - {as: fiend, kind: demon, room: gate, count: 4}
commands:
  - wait: 7d
  - use: {on: gate, rule: open-the-gate}
  - wait: 25h
  - expect: {lastInvasion.slain: true, lastInvasion.unscheduled: true, tallies.defenses: 0}
  # The schedule brings one on days 55 to 60. Drawn again on day 53, it would not come before day 63.
  - wait: 8d
  - expect: {lastInvasion.unscheduled: false, tallies.defenses: 1}
