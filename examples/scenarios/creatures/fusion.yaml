# A fusion takes 50 Crystals and a day, and gives 5 Essence and a hybrid with its parents' traits.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 500}
  rooms:
    - {as: pool, kind: spawning-pool, at: [14, 8]}
    - {as: mine, kind: crystal-mine, at: [2, 8]}
  hallways:
    - {as: pool-way, from: altar, to: pool}
    - {as: mine-way, from: altar, to: mine}
commands:
  - fuse: {in: mine, parents: [goblin-1, kobold-1], as: hob}
  - expect: {rejected: locked}
  - fuse: {in: pool, parents: [goblin-1, goblin-2], as: hob}
  - expect: {rejected: no-recipe}
  - fuse: {in: pool, parents: [goblin-1, kobold-1], as: hob}
  - expect: {resources.crystals: 100}
  - wait: 1d
  - expect:
      inhabitants.goblin-1: null
      inhabitants.kobold-1: null
      inhabitants.hob.kind: hobgoblin
      resources.essence: 5
  # 15, 3, 1 and 7, x 1.25
  - expect:
      inhabitants.hob.combat.health: 18.75
      inhabitants.hob.combat.attack: 3.75
      inhabitants.hob.combat.defense: 1.25
      inhabitants.hob.combat.speed: 8.75
  - assign: {who: hob, to: mine}
  - expect: {inhabitants.hob.efficiency: 1.4}  # 20% from the Kobold, and 20% of its own
  - wait: 1h
