# Quality is earned by care, and pays in strength and in what the harvest leaves.
ruleset: farm
setup:
  quiet: true
  cleared: true
  time: {day: 31, hour: 8}
  weather: fog
  resources: {dark-coins: 0, shambler-seed: 2}
  research: [improved-fertilizers]
  skills: {empowered-minions: 1}
  done: {harvest: 100}
  milestones: [perfect-specimen, first-freak]
  plots:
    - {as: plain, at: [0, 0], seed: shambler-seed}
    - {as: dry, at: [1, 0]}
    - {as: late, at: [2, 0]}
  zombies:
    - {as: bronze, kind: shambler, personality: loyal}
    - {as: silver, kind: shambler, quality: silver, personality: loyal}
    - {as: gold, kind: shambler, quality: gold, personality: loyal}
    - {as: iridium, kind: shambler, quality: iridium, personality: loyal}
commands:
  - expect: {zombies.bronze.health: 100, zombies.silver.health: 120, zombies.gold.health: 150, zombies.iridium: {health: 200, attack: 20, defence: 10, speed: 1}}
  - expect: {buildings.plain.crop.score: 60, light: 60%}   # 40 watered, 10 for fall, 10 for fog
  - plant: {plot: dry, seed: shambler-seed}
  - plant: {plot: late, seed: shambler-seed, as: runt}
  - wait: 3h
  - water: late
  - wait: 1h
  - harvest: dry
  - expect: {horde.active: 4, buildings.dry.crop: null}   # never watered
  - harvest: late
  - expect: {zombies.runt: {quality: bronze, level: 2}, resources.dark-coins: 2, resources.experience: 2}
