# One zombie in ten that is harvested under the Blood Moon is a blood variant. On this seed, the first is.
ruleset: farm
seed: 6
setup:
  quiet: true
  cleared: true
  events: [blood-moon]
  plots: [{as: p, at: [0, 0], seed: shambler-seed, ripe: true}]
commands:
  - harvest: p
  - expect: {zombies.zombie-1.statuses.0.id: blood-variant}
