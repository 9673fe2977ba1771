# The ground is holy until the shrine is corrupted, which then strengthens every zombie.
ruleset: farm
setup:
  quiet: true
  cleared: true
  level: 40
  zombies:
    - {as: k, kind: zombie-king, count: 4, personality: loyal}
commands:
  - travel: abandoned-city
  - enter: {dungeon: cathedral-ruins, party: [k-1, k-2, k-3]}
  - explore: nave
  - fight: 3600
  - explore: belfry
  - pull: matins
  - pull: noon
  - pull: vespers
  - explore: undercroft
  - explore: shrine
  - fight: 3600
  - expect: {delve: null, dungeons: [cathedral-ruins], resources.priest-seed: 2, zombies.k-4.defence: {atLeast: 105}}
