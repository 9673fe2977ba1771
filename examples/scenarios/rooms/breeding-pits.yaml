# Pits beside a Pool and a Library fuse faster, and let the player pick a gift.
ruleset: dungeon
setup:
  quiet: true
  resources: {crystals: 500, food: 500, research: 60}
  prisoners: [warrior]
  rooms:
    - {as: pits, kind: breeding-pits, at: [14, 8], upgrades: [gene-splicing, perfect-specimens, expansion]}
    - {as: pool, kind: spawning-pool, at: [14, 6]}
    - {as: library, kind: shadow-library, at: [14, 11]}
  hallways:
    - {from: altar, to: pits}
    - {as: hall, from: altar, to: pool}
  doors:
    - [pits, library]
  inhabitants:
    - {as: ann, kind: turncoat, room: pool}
    - {as: one, kind: hobgoblin, room: pits}
    - {as: two, kind: hobgoblin, room: pits}
commands:
  - switch: {what: pool, rule: spawning, on: false}
  - expect: {rooms.pool.work.spawning.pace: 1.25, rooms.pits.capacity: 6}
  - fuse: {in: pits, parents: [goblin-1, kobold-1], as: three}
  - wait: 1152  # 1440 / 1.25
  - expect:
      inhabitants.three.statuses.perfect-specimen.id: perfect-specimen
      inhabitants.three.statuses.sickly: null
  - assign: {who: three, to: pits}
  - craft: {in: pits, recipe: breed-for-diligence}
  - craft: {in: pits, recipe: breed-for-courage}
  - craft: {in: pits, recipe: breed-for-calm}
  - craft: {in: pits, recipe: experiment}
  - wait: 3d
  - expect:
      inhabitants.one.statuses.diligent.id: diligent
      inhabitants.two.statuses.stout-hearted.id: stout-hearted
      inhabitants.three.statuses.soothing.id: soothing
      resources.research: 30
