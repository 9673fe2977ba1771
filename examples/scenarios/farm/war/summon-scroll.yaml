# A scroll calls a Bone Golem for one battle, and a draught sharpens every eye.
ruleset: farm
setup:
  quiet: true
  cleared: true
  resources: {summon-scroll: 1, seers-draught: 1}
  zombies: [{as: bob, kind: spitter, personality: loyal}]
commands:
  - use: {rule: drink-farsight}
  - expect: {zombies.bob.traits.farsighted: 1, light: 150%}
  - siege: {target: millbrook, squad: [bob]}
  - cast: {tactic: summon-scroll}
  - wait: 0
  - expect: {lastBattle.won: true, resources.summon-scroll: 0, horde.active: 1}
