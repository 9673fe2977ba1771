# The numbers that belong to the game as a whole. A tick is 250 ms, so a real minute is 48 game minutes.
version: 1

calendar:
  start: {day: 1, hour: 8}
  phases:
    - {id: day, from: [6]}
    - {id: night, from: [22]}
  seasons: [spring, summer, fall, winter]
  seasonDays: 15

settings:
  start:
    land: cursed-core
    clearing: {at: [0, 0], size: [8, 8]}
    buildings: {necromancers-hut: [9, 1], crypt: [13, 1]}
    home: [10, 4]
    weather: clear
    plot: zombie-plot
  trade: {resale: 25%, refund: 50%, repair: 50%}
  growing:
    stages: [fresh-grave, bone-sprout, rising-corpse, half-risen, fully-grown]
    wateredScore: 40
    luck: 10
  care:
    food: meat
    morning: 6
    mealRestores: 2%
    decayFloor: 50%
    happiness: 50
    happyFrom: 70
    unhappyBelow: 30
    mealCheers: 10
    hungerSaddens: 25
    largestHorde: 100
  learning:
    experience: experience
    levelCost: 60
    topLevel: 60
    zombieLevelCost: 20
    zombieTopLevel: 10
    pointsAnHour: 5
  fusion: {time: 12h, leastGain: 5%}
  war:
    field: 40
    cadence: 1.5
    reflex: 0.5
    harm: physical
    critical: 5%
    criticalDamage: 200%
    variance: 10%
    rangedDamage: 80%
    crossingDamage: 80%
    edgeDamage: 50%
    firstWave: 3
    levelsAZombie: 7
    largestWave: 10
    waveSeconds: 10
    victory: {experience: 35, dark-coins: 100}
    consolation: 20%
    lessons: 25
    party: 3
    revisit: 50%
    spoils:
      [royal-blood, soul-essence, jewels, holy-water, ancient-tome, necrostone, soul-fragment, gunpowder, glass, iron-scraps,
       cloth, rotten-wood, bones, stone, meat, dark-coins]
    worth:
      {royal-blood: 200, soul-essence: 150, jewels: 100, holy-water: 100, ancient-tome: 100, necrostone: 50, soul-fragment: 25,
       gunpowder: 10, glass: 4, iron-scraps: 3, cloth: 2}
    carry: 200
    breakIn: 50%
    nerve: 35%
    defending: under-attack
    mostStolen: 10%
    alert: 8
    obstacle: obstacle
  step: 1m
  whim: 4h
  longestAbsence: 3d
  deeds:
    plant: {requires: {stock: {shovel: {atLeast: 1}}}}
    water: {cost: {blood-water: 1}}
    harvest: {requires: {stock: {scythe: {atLeast: 1}}}}
    order: {requires: {stock: {necromancers-staff: {atLeast: 1}}}}
    fuse: {requires: {researched: zombie-fusion}, cost: {soul-essence: 5}}
    scout: {cost: {energy: 5}}
    publish: {requires: {level: {atLeast: 6}}}
    muster: {requires: {level: {atLeast: 6}}, cost: {energy: 50}}
    prestige: {requires: {level: {atLeast: 50}}}
  keeps: {meat: 5, blood-water: 10, soul-fragment: 60}
