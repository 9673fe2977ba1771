# A wounded zombie rests in a Mausoleum, which also houses five more.
ruleset: farm
setup:
  quiet: true
  cleared: true
  time: {day: 1, hour: 4}
  buildings: [{as: tomb, kind: mausoleum, at: [10, 10]}]
  zombies: [{as: bob, kind: shambler, wounds: 80%, personality: loyal}]
commands:
  - expect: {horde.limit: 15, zombies.bob: {doing: resting, shelter: tomb}}
  - wait: 2h
  - expect: {zombies.bob.wounds: 45%}   # 5% an hour, and 25% each morning
