# Each copy of a room costs more: three Crystal Mines cost 30, 33 and 36. A refused command costs nothing.
ruleset: dungeon
seed: 7
setup:
  quiet: true
  resources: {crystals: 100}
commands:
  - build: {kind: crystal-mine, floor: 1, at: [0, 0]}
  - build: {kind: crystal-mine, floor: 1, at: [3, 0]}
  - build: {kind: crystal-mine, floor: 1, at: [9, 9]}   # the Altar stands here
  - expect: {rejected: occupied}
  - build: {kind: crystal-mine, floor: 1, at: [6, 0]}
  - expect: {resources.crystals: 1}
  - build: {kind: crystal-mine, floor: 1, at: [9, 0]}
  - expect: {rejected: cannot-afford, resources.crystals: 1}
