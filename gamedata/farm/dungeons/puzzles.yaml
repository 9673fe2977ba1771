# Each region has a puzzle with no guards, and a piece of lore behind it.
- id: sunken-chapel
  description: An unguarded puzzle of carvings, with the Sexton's Ledger behind it.
  tags: [puzzle]
  requires: {visiting: forgotten-cemetery}
  cost: {energy: 10}
  recovers: 60d
  entrance: lychgate
  vault: vestry
  rooms:
    - id: lychgate
      description: A carved gate stands between you and the chapel.
      levers: [cradle, ring, coffin]
      hint: "Turn the three carvings in the order of a life."
      trap: 5%
      doors: [vestry]
    - {id: vestry, description: The sexton left his things here., loot: {corpse-dust: 2, bones: 10}}
  rules:
    - {id: lore, on: start, do: [gain: {sextons-ledger: 1, experience: 20}]}
- id: fogbound-stones
  description: A riddle in a stone circle keeps a barrow shut, and the Huntsman's Letter in it.
  tags: [puzzle]
  requires: {visiting: haunted-forest}
  cost: {energy: 10}
  recovers: 60d
  entrance: circle
  vault: barrow
  rooms:
    - id: circle
      description: Standing stones loom in the fog.
      levers: [new-moon, crescent, half-moon, full-moon]
      hint: "Touch the stones as the moon waxes."
      trap: 10%
      doors: [barrow]
    - {id: barrow, description: "A grave mound, with Mushrooms growing inside.", loot: {mushrooms: 6, summon-scroll: 1}}
  rules:
    - {id: lore, on: start, do: [gain: {huntsmans-letter: 1, experience: 40}]}
- id: broken-bridge
  description: Work out the old crane, and the far bank's Electronics are yours.
  tags: [puzzle]
  requires: {visiting: abandoned-city}
  cost: {energy: 10}
  recovers: 60d
  entrance: crane
  vault: far-bank
  rooms:
    - id: crane
      description: Its levers still answer, after a fashion.
      levers: [hook, hoist, swing, lower]
      hint: "Catch the girder, lift it, bring it round and set it down."
      trap: 15%
      doors: [far-bank]
    - {id: far-bank, description: No looter has been across for years., loot: {electronics: 3, cloth: 10}}
  rules:
    - {id: lore, on: start, do: [gain: {last-bulletin: 1, experience: 60}]}
- id: pump-house
  description: Nothing guards its Irradiated Metal but acid and some confusing valves.
  tags: [puzzle]
  requires: {visiting: toxic-wasteland}
  cost: {energy: 10}
  recovers: 60d
  entrance: valves
  vault: sump
  rooms:
    - id: valves
      description: The pipes are full of something that hisses.
      levers: [inlet, pump, outlet]
      hint: "Stop what flows in, start the engine, and let the acid out."
      trap: 20%
      doors: [sump]
    - {id: sump, description: Everything heavy and glowing has settled here., loot: {irradiated-metal: 3, corrupted-dna: 1}}
  rules:
    - {id: lore, on: start, do: [gain: {foremans-log: 1, experience: 80}]}
- id: frozen-outpost
  description: Its strongroom holds Ancient Relics for whoever can work the boiler.
  tags: [puzzle]
  requires: {visiting: frozen-tundra}
  cost: {energy: 10}
  recovers: 60d
  entrance: boiler-room
  vault: strongroom
  rooms:
    - id: boiler-room
      description: The outpost's machinery stands cold.
      levers: [fuel, spark, steam, gate]
      hint: "Feed it, light it, let it build, and then try the door."
      trap: 20%
      doors: [strongroom]
    - {id: strongroom, description: The garrison locked up its valuables before the end., loot: {ancient-relic: 2, oil: 4}}
  rules:
    - {id: lore, on: start, do: [gain: {sealed-orders: 1, experience: 100}]}
- id: lava-sluices
  description: A puzzle in molten rock, where a wrong guess can cost you a zombie.
  tags: [puzzle]
  requires: {visiting: volcano-lair}
  cost: {energy: 10}
  recovers: 60d
  entrance: sluice-gates
  vault: lords-study
  rooms:
    - id: sluice-gates
      description: These gates decide where the lava goes.
      levers: [summit, ledge, cavern, pit]
      hint: "Lead the fire down the mountain, from the highest gate to the lowest."
      trap: 30%
      deadly: 25%
      doors: [lords-study]
    - {id: lords-study, name: Lord's Study, description: Another necromancer did his last work here., loot: {fire-essence: 2, dragon-bones: 2}}
  rules:
    - {id: lore, on: start, do: [gain: {lords-testament: 1, experience: 120}]}
