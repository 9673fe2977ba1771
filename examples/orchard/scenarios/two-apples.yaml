# An apple tree costs 10 and never freezes. It bears 4 apples after 3 days, and each sells for 1.5.
ruleset: orchard
seed: 7
commands:
  - plant: {kind: apple, plot: 1}
  - plant: {kind: apple, plot: 2}
  - plant: {kind: cherry, plot: 3}
  - expect: {rejected: cannot-afford, coins: 0}
  - wait: 71h
  - harvest: 1
  - expect: {rejected: nothing-ripe}
  - wait: 1h
  - harvest: 1
  - harvest: 2
  - expect: {coins: 12}
