# Holy Light purifies one growing crop, which crumbles at the harvest.
ruleset: farm
setup:
  quiet: true
  cleared: true
  events: [holy-light]
  plots: [{as: p, at: [0, 0], seed: runner-seed}]
commands:
  - wait: 4h
  - expect: {buildings.p.crop: {ripe: true, doomed: true}}
  - harvest: p
  - expect: {horde.active: 0}
