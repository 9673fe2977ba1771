# In the bog a dose lasts twice as long, and mutations are twice as likely.
ruleset: farm
setup:
  quiet: true
  cleared: true
  lands: [bog-of-decay]
  plots: [{as: p, at: [0, 25], seed: brute-seed}]
commands:
  - expect: {buildings.p.crop: {wetFor: 32h, mutation: 10%}}
