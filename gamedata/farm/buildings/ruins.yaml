# What the living left behind, put back to use.
- id: restored-cottage
  description: Once a home for the living, it now shelters zombies and makes room for a larger horde.
  tags: [shelter]
  shape: 2x2
  cost: {house-frame: 1, rotten-wood: 20, straw: 10}
  buildTime: 4h
  beds: 6
  rules:
    - {id: housing, modify: {horde: 2}}
- id: restored-smithy
  description: Turns out Iron Scraps, and can hammer them into Knight's Armor.
  tags: [producer]
  shape: 2x2
  cost: {house-frame: 1, stone: 20}
  buildTime: 4h
  limit: 1
  produces: {iron-scraps: 3/d}
  rules:
    - {id: hammer-out-armor, on: {craft: 12h}, cost: {iron-scraps: 30, cloth: 5}, do: [gain: {knights-armor: 1}]}
- id: restored-gaol
  description: Every so often, a prisoner here can be turned into a Runner, a Brute or a Spitter.
  shape: 2x2
  cost: {house-frame: 1, iron-scraps: 10}
  buildTime: 4h
  limit: 1
  rules:
    - {id: turn-a-prisoner, on: use, cooldown: 5d, cost: {energy: 10, meat: 10}, do: [raise: [runner, brute, spitter]]}
- id: military-base
  name: Old Military Base
  description: Its laboratory mutates and fuses zombies, and its files open the Atomic Strain.
  tags: [producer]
  shape: 5x5
  requires: {owns: wasteland-expanse}
  cost: {iron-scraps: 50, electronics: 10, oil: 5}
  buildTime: 1d
  limit: 1
  lab: true
  researches: 3
  produces: {irradiated-metal: 1.5/d, gunpowder: 1.5/d}
