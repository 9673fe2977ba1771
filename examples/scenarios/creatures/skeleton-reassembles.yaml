# One Skeleton in four gets up again, with half its health.
ruleset: dungeon
seed: 3
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 500, corruption: 10}
  invasion: {kind: raid, entry: surface-entrance, party: [primordial-titan]}
  rooms:
    - {as: grove, kind: mushroom-grove, at: [14, 8]}
  hallways:
    - {as: grove-way, from: altar, to: grove}
  inhabitants:
    - {as: bones, kind: skeleton, room: grove}
commands:
  - wait: 2  # one blow of 24 - 3 fells it
  - expect: {inhabitants.bones.wounds: 10, inhabitants.bones.away: false}
