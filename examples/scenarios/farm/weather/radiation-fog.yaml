# Radiation Fog doubles the chance of a mutation.
ruleset: farm
setup:
  quiet: true
  cleared: true
  weather: radiation-fog
  plots: [{as: p, at: [0, 0], seed: shambler-seed}]
commands:
  - expect: {buildings.p.crop.mutation: 10%}
  - wait: 2h
