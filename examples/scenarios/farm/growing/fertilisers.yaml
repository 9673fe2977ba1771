# A crop takes only one fertiliser. In fall every crop scores 10, and is 30% more likely to mutate.
ruleset: farm
setup:
  quiet: true
  cleared: true
  time: {day: 31, hour: 8}
  research: [improved-fertilizers]
  resources: {bone-meal: 2, corpse-dust: 1, dark-essence: 1, soul-fragment: 1, mutagenic-gel: 1, mutation-serum: 1, royal-blood: 1}
  plots:
    - {as: p, at: [0, 0], size: [7, 1], seed: shambler-seed}
    - {as: garden, kind: mutation-garden, at: [0, 2], seed: shambler-seed}
commands:
  - fertilise: {plot: p-1, with: bone-meal}
  - fertilise: {plot: p-1, with: corpse-dust}
  - expect: {rejected: slot-taken}
  - fertilise: {plot: p-2, with: corpse-dust}
  - fertilise: {plot: p-3, with: dark-essence}
  - fertilise: {plot: p-4, with: soul-fragment}
  - fertilise: {plot: p-5, with: mutagenic-gel}
  - fertilise: {plot: p-6, with: mutation-serum}
  - fertilise: {plot: p-7, with: royal-blood}
  - expect: {buildings.p-1.crop: {growth: 115%, score: 65}, buildings.p-2.crop: {growth: 110%, score: 75}}   # 40 + 10 + 10 or 20, + 5 by research
  - expect: {buildings.p-3.crop: {growth: 150%, score: 80, mutation: 19.5%}, buildings.p-5.crop.mutation: 32.5%, buildings.p-6.crop.mutation: 100%}
  - expect: {buildings.garden.crop.mutation: 19.5%}   # 15% x 1.3
  - wait: 96m
  - harvest: p-1
  - harvest: p-4
  - harvest: p-6
  - harvest: p-7
  - expect: {zombies.zombie-4: {quality: gold, statuses.soul-imbued.id: soul-imbued}, zombies.zombie-6.mutations.count: 1, zombies.zombie-7.quality: gold}
