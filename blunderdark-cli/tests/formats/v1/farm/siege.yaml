# A siege well under way. Spells have been cast, a wave has been sent in and one is held, and both sides have losses.
version: 1
ruleset: farm
seed: 21
setup:
  level: 24
  cleared: true
  weather: storm
  conquered: [saint-orrin]
  research: [curses, bone-rituals, plague-catapults]
  skills: {rallying-cry: 2, berserker-horde: 1}
  resources: {virus-bomb: 2, fire-bomb: 1, resurrection-scroll: 1, bones: 40, corpse-parts: 10}
  buildings: [{kind: command-center, at: [10, 14]}, {kind: mausoleum, at: [0, 10], level: 2}]
  zombies:
    - {as: fodder, kind: shambler, count: 4, personality: loyal}
    - {as: bloat, kind: brute, mutations: [thunderclap, pack-leader], personality: loyal}
    - {as: brute, kind: brute, count: 3, quality: gold, level: 6, mutations: [regeneration], personality: loyal}
    - {as: lich, kind: lich, quality: gold, level: 4, personality: loyal}
    - {as: spitter, kind: spitter, quality: gold, level: 5, personality: loyal}
    - {as: king, kind: zombie-king, count: 2, quality: gold, level: 5, personality: loyal}
commands:
  - siege:
      target: fort-ashen
      squad: [fodder-1, fodder-2, fodder-3, fodder-4, bloat]
      reserves: [[brute-1, brute-2, brute-3, lich, spitter], [king-1, king-2]]
      hold: true
  - fight: 200
  - reinforce
  - cast: {tactic: rallying-cry}
  - fight: 300
  - cast: {tactic: fire-bomb, lane: 1}
  - cast: {tactic: plague-catapult, lane: 3}
  - fight: 400
  - cast: {tactic: resurrection-scroll}
  - cast: {tactic: bone-ritual}
  - fight: 150
  - cast: {tactic: hex}
  - cast: {tactic: virus-bomb}
  - cast: {tactic: shadow-bolt}
  - fight: 33
