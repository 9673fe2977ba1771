# `watch` stops when the raid begins. The clock then stands still, and a bomb can be thrown at a tile.
ruleset: farm
setup:
  quiet: true
  cleared: true
  level: 6
  lands: [haunted-grove, bog-of-decay, abandoned-village, bone-fields]
  events: [raid-warning]
  resources: {virus-bomb: 1}
  zombies: [{as: k, kind: zombie-king, at: [10, 4], order: patrol, personality: loyal}]
commands:
  - watch: 3h
  - expect: {tick: 300, raid: {by: angry-mob, beat: 0}}
  - pet: k
  - expect: {rejected: in-battle}
  - fight: 40
  - cast: {tactic: virus-bomb, at: [10, 4]}
  - expect: {tick: 300, raid.beat: 40, resources.virus-bomb: 0}
  - wait: 0
  - expect: {tick: 300, raid: null, lastBattle.target: angry-mob}
