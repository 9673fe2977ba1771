version: 1
targets:
  - {name: Coins come in the first week, measure: income.dark-coins, bots: [farmer], atLeast: 100, in: 100%}
  - {name: Nobody wins in a week, measure: win, atMost: 0%}
