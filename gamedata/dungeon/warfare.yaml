# The numbers that all invasions share. A pair is a least and a most.
warfare:
  schedule:
    - {from: 31, days: 60, gap: [10, 15]}
    - {from: 91, days: 90, gap: [7, 10]}
    - {from: 181, days: 90, gap: [5, 7]}
  warning: 1d
  phases: {day: 3, twilight: 2, night: 1}
  streakDelay: 2
  lossHaste: 3
  party: {size: [3, 5], perRooms: 10, perStock: {gold: 500}, max: 15, objectives: 2}
  growth: {afterDay: 60, everyDays: 30, by: 5%, max: 100%}
  turns: 30
  rounds: 20
  digTurns: 3
  stride: 4                   # tiles of hallway in a turn
  searchTurns: 2              # to find a Secret Passage
  morale: {start: 100, allyFell: 10, trap: 5, roomTaken: 10}
  fear:
    - {}                      # None
    - {}                      # Low
    - {flee: 10%}
    - {flee: 30%, roll: -2, morale: 15}
    - {flee: 50%, roll: -4, morale: 15, freeze: 25%}
  traps: {chance: 80%, tilesEach: 4, hallwayDelay: 1, poison: {damage: 2, turns: 3}}
  sackDamage: [20, 40]
  sackLoss: 20%
  loot: {gold: [5, 15]}
  prisoners: [1, 4]
  cells: 12
  rallied: defender
  hostage: captive
