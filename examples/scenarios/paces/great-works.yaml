# At the standard pace a room of Tier 3 needs a month of groundwork, which no bonus shortens. Its upgrades need none.
version: 2
ruleset: dungeon
setup:
  pace: standard
  quiet: true
  floors: [[], [], []]
  research: [perfect-genetics, efficient-construction]
  resources: {crystals: 1000, food: 500, essence: 200}
  rooms:
    - {as: old, kind: breeding-pits, floor: 2, at: [2, 8]}
commands:
  - build: {kind: breeding-pits, at: [14, 8], as: new}
  - build: {kind: crystal-mine, at: [11, 8], as: mine}
  - upgrade: {room: old, to: gene-splicing}
  - expect:
      rooms.new.job.left: 30d 19h 12m  # 30 days + 24 hours / 1.25
      rooms.old.job.left: 19h 12m
      rooms.mine.job.left: 3h 12m      # 4 hours / 1.25
