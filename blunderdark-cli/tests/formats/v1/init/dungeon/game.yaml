# The numbers that belong to the game as a whole. A tick is one game minute.
version: 1

calendar:
  start: {day: 1, hour: 8}
  phases:
    - {id: day, from: [7]}
    - {id: twilight, from: [6, 18]}
    - {id: night, from: [19]}
  seasons: [growth, harvest, darkness, storms]
  seasonDays: 7

start:
  altar: altar
  altarAt: [8, 8]
  inhabitants: {goblin: 2, kobold: 2}

building:
  floorSize: [20, 20]
  tiers:
    - {buildTime: 4h}
    - {buildTime: 12h}
    - {buildTime: 1d, cooldown: 3d}
  copyCost: +10%              # of the base price, so Mines cost 30, 33, 36
  maxDiscount: 75%
  upgradeCosts: [100%, 200%]
  demolitionTime: 1d
  demolitionRefund: 50%
  upgradesPersist: 7d         # so that rebuilding is no way to choose again
  repairCost: 50%
  repairTime: 2d
  wreckedAt: 80%
  hallway: hallway
  longestHallway: 15
  altarLinks: 2
  featureSlots: [1, 1, 9]     # two slots, and a third from 9 tiles

digging:                      # floor n costs 50n Crystals and takes n days
  deepest: 20
  cost: {crystals: 50}
  deepCost: {essence: 5}
  deepFrom: 3
  time: 1d
  yields: {essence: 10}

study:
  requires:
    some: {rooms: dungeon, is: shadow-library, if: {is: working}}
  resource: research
  perDay: 20
