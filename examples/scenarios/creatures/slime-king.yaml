# Ten Slimes make a king, whom all Slimes obey.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 500}
  invasion: {kind: raid, entry: surface-entrance, party: [warrior], in: 25h}
  rooms:
    - {as: pool, kind: spawning-pool, at: [14, 8], upgrades: [selective-breeding]}
  hallways:
    - {as: pool-way, from: altar, to: pool}
  inhabitants:
    - {as: a, kind: slime}
    - {as: b, kind: slime}
    - {as: c, kind: slime}
    - {as: d, kind: slime}
    - {as: e, kind: slime}
    - {as: f, kind: slime}
    - {as: g, kind: slime}
    - {as: h, kind: slime}
    - {as: i, kind: slime}
    - {as: j, kind: slime}
    - {as: drip, kind: slime}
commands:
  - fuse: {in: pool, parents: [a, b, c, d, e, f, g, h, i, j], as: king}
  - wait: 1d
  - assign: {who: drip, to: pool}
  - assign: {who: king, to: pool, role: defender}
  # 15 x 1.25 x 4; 0.7 x 1.3
  - expect:
      inhabitants.king.kind: slime-king
      inhabitants.king.combat.health: 75
      inhabitants.king.combat.attack: 8.5
      inhabitants.drip.efficiency: 0.91
  - wait: 2h
