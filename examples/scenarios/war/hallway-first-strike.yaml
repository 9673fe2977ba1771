# A hallway's guard strikes before a Rogue, who is faster. A Demon can't miss it.
# With this seed the Rogue does not flee first.
version: 2
ruleset: dungeon
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  invasion: {kind: raid, entry: surface-entrance, party: [rogue]}
  rooms:
    - {as: gate, kind: underground-lake, at: [14, 8]}
  hallways:
    - {as: hall, from: altar, to: gate}
  inhabitants:
    - {as: fiend, kind: demon, room: hall, statuses: [armed]}
commands:
  - wait: 2
  - expect: {lastInvasion.slain: true, inhabitants.fiend.wounds: 0}  # (14 + 2 - 2) x 1.2 is more than 16
