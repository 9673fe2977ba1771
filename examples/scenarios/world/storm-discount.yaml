# Magic rooms are a fifth off in the Season of Storms.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 22, hour: 8}
commands:
  - build: {kind: shadow-library, at: [0, 0]}
  - expect: {resources.crystals: 118, resources.flux: 38}     # 150 - 40 x 0.8; 50 - 15 x 0.8
