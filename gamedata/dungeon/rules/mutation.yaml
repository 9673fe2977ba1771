# Corruption changes those who live in it. A Demon Lord makes that half as likely again, as it does the dangers and the
# Chaos that Corruption brings.

- id: corruption-mutates
  on: {every: 1d}
  while: {stock: {corruption: {atLeast: 25}}}
  chance: 10%
  do: [{event: mutation}]

- id: demon-lord-mutates
  on: {every: 1d}
  while: {stock: {corruption: {atLeast: 25}}, some: {inhabitants: dungeon, is: demon-lord}}
  chance: 5%
  do: [{event: mutation}]
- id: demon-lord-attracts-danger
  on: {every: 1d}
  while: {stock: {corruption: {above: 50}}, some: {inhabitants: dungeon, is: demon-lord}}
  chance: 2.5%
  do:
    - oneOf:
        - {weight: 3, do: [{event: haunting}]}
        - {weight: 1, if: {stock: {corruption: {atLeast: 100}}}, do: [{event: void-rift}]}
- id: demon-lord-sows-chaos
  on: {every: 1d}
  while: {stock: {corruption: {above: 50}}, some: {inhabitants: dungeon, is: demon-lord}}
  do: [{gain: {chaos: 0.5}}, {lose: {harmony: 0.25}}]
