version: 1
calendar:
  start: {day: 1, hour: 8}
  phases: [{id: day, from: [6]}, {id: night, from: [18]}]
  seasons: [dry, wet]
  seasonDays: 7
start: {altar: altar, altarAt: [0, 0], inhabitants: {digger: 1}}
building:
  floorSize: [10, 10]
  tiers: [{buildTime: 1h}, {buildTime: 2h}]
  copyCost: +10%
  maxDiscount: 75%
  upgradeCosts: [100%]
  demolitionTime: 1d
  demolitionRefund: 50%
  upgradesPersist: 7d
  repairCost: 50%
  repairTime: 2d
  wreckedAt: 80%
  hallway: hallway
  longestHallway: 15
  altarLinks: 1
living: {extraWorker: +50%, spareBeds: 4, hungryAfter: 6h, leavesAfter: 3d, courage: [2], fearSpreadsAt: 3}
study: {resource: gold, perDay: 20}
resources:
  - {id: gold, start: 100, storage: 1000}
  - {id: food, start: 100}
rooms:
  - {id: altar, shape: 2x2}
  - {id: hallway, shape: 1x1, cost: {gold: 1}}
  - id: gold-mine
    shape: 2x2
    cost: {gold: 30}
    maxInhabitants: 2
    produces: {gold: 10/hour}
inhabitants:
  - {id: digger, cost: {gold: 10}, diet: {eats: {food: 1}}}
paces:
  - {id: slow, default: true, slowdown: 4}
  - {id: quick, forOldFiles: true}
