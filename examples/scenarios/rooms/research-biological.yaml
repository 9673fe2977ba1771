# Checks the projects of the biological branch of research.
ruleset: dungeon
setup:
  quiet: true
  resources: {food: 500}
  research: [creature-breeding, mutation-studies, hybrid-creation, evolution-acceleration]
  rooms:
    - {as: pool, kind: spawning-pool, at: [14, 8]}
    - {as: mine, kind: crystal-mine, at: [2, 8]}
  hallways:
    - {from: altar, to: pool}
    - {from: altar, to: mine}
  inhabitants:
    - {as: odd, kind: turncoat, room: pool, statuses: [stunted]}
    - {as: mutt, kind: bone-golem, room: mine}
commands:
  - expect: {inhabitants.odd.efficiency: 1, rooms.pool.work.spawning.pace: 1.75}
  - fuse: {in: pool, parents: [goblin-1, kobold-1]}
  - expect: {rooms.pool.job.left: 12h}
