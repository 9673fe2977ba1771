id: crusade
description: An army by three ways at once, called by 200 Corruption or ten executions.
requires:                       # so lowering Corruption after the warning still turns it back
  stock: {truce-days: {atMost: 0}}
  any: [{stock: {corruption: {atLeast: 200}}}, {stock: {executions: {atLeast: 10}}}]
size: [20, 30]
bands: 3
rules:
  - id: pay-tribute
    on: use
    while: {invasion: coming}
    cost: {gold: 100}
    do: [{gain: {truce-days: 60}}, {plunder: {executions: 100%}}, callOff]
  - {id: zeal-spent, on: invasion, do: [{gain: {truce-days: 60}}, {plunder: {executions: 100%}}]}
  - {id: spoils-of-the-crusade, on: held, do: [{gain: {gold: 500, essence: 50, terror: 20}}, {lose: {harmony: 10}}]}
