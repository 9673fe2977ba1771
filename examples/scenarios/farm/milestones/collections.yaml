# The last zombie, mutation, region and friend complete the collection, for the seed of the Zombie King.
ruleset: farm
seed: 1
setup:
  quiet: true
  cleared: true
  level: 50
  conquered: [millbrook, thatchford, crows-hollow, copper-delve, woodcutters-camp, marketon, greywater, hunters-rest, saint-orrin, scholars-cross, fort-ashen, thornwatch, powder-keep, templars-gate, frosthold, ravenspire, briarhall, winterthrone, sunward, capital-city, old-graveyard]
  dungeons: [ancient-crypt, military-bunker, research-lab, cathedral-ruins, royal-tomb, sunken-chapel, fogbound-stones, broken-bridge, pump-house, frozen-outpost, lava-sluices]
  milestones: [cemetery-explored, forest-explored, city-explored, wasteland-explored, tundra-explored, keepers-secret, a-fine-collection, laid-to-rest, valued-customer, goblin-partners, spark-of-unlife]
  done: {mutate: 2}
  events: [mad-scientist]
  resources: {scientist-friendship: 2, corpse-parts: 5, primal-essence: 8}
  buildings: [{as: lab, kind: mutation-lab, at: [0, 10]}, {kind: mausoleum, at: [5, 10]}]
  plots: [{as: p, at: [0, 0], seed: giant-seed, ripe: true}]
  zombies:
    - {kind: shambler, mutations: [armored-skin, razor-claws], personality: loyal}
    - {kind: runner, mutations: [bloated, long-legs], personality: loyal}
    - {kind: spitter, mutations: [leathery-hide, shrunken-gut], personality: loyal}
    - {kind: brute, mutations: [thick-fur, extra-arms], personality: loyal}
    - {kind: ghoul, mutations: [two-heads, colossus], personality: loyal}
    - {kind: lich, mutations: [acid-spit, slippery], personality: loyal}
    - {kind: ancient-one, mutations: [quick-study, green-thumb], personality: loyal}
    - {kind: skeleton-warrior, mutations: [grave-nose, regeneration], personality: loyal}
    - {kind: tree-zombie, mutations: [berserker, pack-leader], personality: loyal}
    - {kind: priest-zombie, mutations: [necromancer, toxic-cloud], personality: loyal}
    - {kind: pumpkin-zombie, mutations: [infectious-bite, thunderclap], personality: loyal}
    - {kind: frost-zombie, mutations: [explosive], personality: loyal}
    - {kind: demon-zombie, personality: loyal}
    - {kind: frost-lich, personality: loyal}
    - {kind: royal-zombie, personality: loyal}
    - {kind: stalker, personality: loyal}
    - {kind: bloater, personality: loyal}
    - {kind: wight, personality: loyal}
    - {kind: suicide-bomber, personality: loyal}
    - {kind: zombie-hound, personality: loyal}
    - {kind: werewolf, personality: loyal}
    - {kind: mutant, personality: loyal}
    - {kind: zombie-spider, personality: loyal}
    - {kind: patchwork-titan, personality: loyal}
    - {as: subject, kind: shambler, count: 8, personality: loyal}
commands:
  - harvest: p
  - travel: volcano-lair
  - use: {rule: bring-samples}
  - return
  - mutate: {in: lab, zombie: subject-1, catalyst: primal-essence}
  - wait: 1d
  - mutate: {in: lab, zombie: subject-2, catalyst: primal-essence}
  - wait: 1d
  - mutate: {in: lab, zombie: subject-3, catalyst: primal-essence}
  - wait: 1d
  - mutate: {in: lab, zombie: subject-4, catalyst: primal-essence}
  - wait: 1d
  - mutate: {in: lab, zombie: subject-5, catalyst: primal-essence}
  - wait: 1d
  - mutate: {in: lab, zombie: subject-6, catalyst: primal-essence}
  - wait: 1d
  - mutate: {in: lab, zombie: subject-7, catalyst: primal-essence}
  - wait: 1d
  - mutate: {in: lab, zombie: subject-8, catalyst: primal-essence}
  - wait: 1d
  - expect: {resources.king-seed: 1, collections: {zombies: [25, 26], mutations: [24, 24]}}
