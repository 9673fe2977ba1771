# The kinds that conquest and research unlock, and what Gold, Iridium and an independent nature add.
ruleset: farm
setup:
  quiet: true
  cleared: true
  level: 7
  time: {day: 1, hour: 22}
  conquered: [copper-delve]
  plots: [{as: p, at: [0, 0], seed: mutant-seed}]
  zombies:
    - {as: wolf, kind: werewolf, personality: loyal}
    - {as: freak, kind: mutant, mutations: [bloated, long-legs, slippery], personality: loyal}
    - {as: spider, kind: zombie-spider, personality: loyal}
    - {as: dog, kind: zombie-hound, personality: loyal}
    - {as: titan, kind: patchwork-titan, personality: loyal}
    - {as: gilded, kind: shambler, quality: gold, personality: independent}
    - {as: glowing, kind: shambler, quality: iridium, personality: loyal}
commands:
  - expect: {zombies: {wolf.attack: 40, freak.mutations.count: 3, spider.range: 4, dog.guard: true, titan.hits: 2}, buildings.p.crop.mutation: 50%}
  - expect: {zombies.gilded.traits: {hardened: 1, headstrong: 1}, zombies.glowing.traits: {hardened: 2, withering-gaze: 1}}
  - siege: {target: millbrook, squad: [wolf, freak, spider, dog]}
  - wait: 0
  - expect: {lastBattle.won: true}
