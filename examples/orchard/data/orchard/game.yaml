version: 1
plots: 4
coins: 20

# Cherries pay soonest but may freeze, apples are safe and slow, and peaches pay best but take saving up for.
trees:
  - {id: apple, cost: 10, ripensIn: 3d, fruit: [4, 4], price: 1.5, frost: 0%}
  - {id: cherry, cost: 5, ripensIn: 2d, fruit: [3, 7], price: 2, frost: 40%}
  - {id: peach, cost: 40, ripensIn: 4d, fruit: [6, 10], price: 4, frost: 10%}

milestones:
  - {id: market-stall, coins: 50}
  - {id: cider-mill, coins: 300, wins: true}
