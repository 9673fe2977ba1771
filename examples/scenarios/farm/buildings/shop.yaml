# The shop pays a quarter, and meat keeps for five days.
ruleset: farm
setup:
  quiet: true
  cleared: true
  resources: {meat: 0, soul-essence: 3}
commands:
  - buy: {item: shambler-seed, count: 2}
  - buy: {item: runner-seed}
  - expect: {rejected: locked}
  - buy: {item: meat, count: 10}
  - sell: {item: bones, count: 4}
  - expect: {resources.dark-coins: 54}   # 100 - 2 x 10 - 10 x 3 + 4
  - use: {rule: summoning-ritual}
  - expect: {horde.active: 1, zombies.0.tier: rare}
  - wait: 5d
  - expect: {resources.meat: 10}
  - wait: 1d
  - expect: {resources.meat: 0}
