# Corruption changes those who live in it. A Demon Lord makes that half as likely again.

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
