# A hero whose party breaks gets away, and leaves no reward.
ruleset: dungeon
seed: 1
setup:
  time: {day: 31, hour: 8}
  resources: {food: 500}
  rooms: [{as: barracks, kind: barracks, at: [4, 8]}]
  doors: [[altar, barracks]]
  inhabitants:
    - {kind: gargoyle, room: barracks}
    - {kind: gargoyle, room: barracks}
    - {kind: gargoyle, room: barracks}
    - {kind: orc, room: barracks}
    - {kind: orc, room: barracks}
    - {kind: orc, room: barracks}
  invasion:
    kind: heroic-invasion
    party: [rogue, rogue, rogue, rogue, rogue, rogue, rogue, rogue, rogue, rogue, hero]    # ten deaths use up all morale
    entry: surface-entrance
commands:
  - wait: 1h
  - expect: {lastInvasion.routed: true, milestones.hero-slain: false}
