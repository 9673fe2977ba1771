# A returning hero whose party is routed gets away, and comes back yet again.
# With this seed the party's morale breaks while the hero, at the back, still stands.
version: 2
ruleset: dungeon
seed: 21
setup:
  pace: brisk
  time: {day: 22, hour: 8}
  invasion: {kind: heros-return, entry: surface-entrance, party: [rogue, rogue, rogue, rogue, rogue, rogue, rogue, rogue, rogue, rogue, rogue, rogue, hero]}
  rooms:
    - {as: gate, kind: barracks, at: [14, 8]}
  hallways:
    - {as: hall, from: altar, to: gate}
  inhabitants:
    - {as: fiend, kind: demon, room: gate, count: 6}
commands:
  - wait: 30m
  - expect: {lastInvasion.routed: true, lastInvasion.leader-fell: false}
  - wait: 17d  # until the grace period is over
  - expect: {invasion.kind: heros-return}
