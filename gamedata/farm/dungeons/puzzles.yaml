# Each region has a puzzle with no guards, and a piece of lore behind it.
- id: sunken-chapel
  tags: [puzzle]
  requires: {visiting: forgotten-cemetery}
  cost: {energy: 10}
  recovers: 60d
  entrance: lychgate
  vault: vestry
  rooms:
    - {id: lychgate, levers: [cradle, ring, coffin], hint: "Turn the three carvings in the order of a life.", trap: 5%, doors: [vestry]}
    - {id: vestry, loot: {corpse-dust: 2, bones: 10}}
  rules:
    - {id: lore, on: start, do: [gain: {sextons-ledger: 1, experience: 20}]}
- id: fogbound-stones
  tags: [puzzle]
  requires: {visiting: haunted-forest}
  cost: {energy: 10}
  recovers: 60d
  entrance: circle
  vault: barrow
  rooms:
    - {id: circle, levers: [new-moon, crescent, half-moon, full-moon], hint: "Touch the stones as the moon waxes.", trap: 10%, doors: [barrow]}
    - {id: barrow, loot: {mushrooms: 6, summon-scroll: 1}}
  rules:
    - {id: lore, on: start, do: [gain: {huntsmans-letter: 1, experience: 40}]}
- id: broken-bridge
  tags: [puzzle]
  requires: {visiting: abandoned-city}
  cost: {energy: 10}
  recovers: 60d
  entrance: crane
  vault: far-bank
  rooms:
    - {id: crane, levers: [hook, hoist, swing, lower], hint: "Catch the girder, lift it, bring it round and set it down.", trap: 15%, doors: [far-bank]}
    - {id: far-bank, loot: {electronics: 3, cloth: 10}}
  rules:
    - {id: lore, on: start, do: [gain: {last-bulletin: 1, experience: 60}]}
- id: pump-house
  tags: [puzzle]
  requires: {visiting: toxic-wasteland}
  cost: {energy: 10}
  recovers: 60d
  entrance: valves
  vault: sump
  rooms:
    - {id: valves, levers: [inlet, pump, outlet], hint: "Stop what flows in, start the engine, and let the acid out.", trap: 20%, doors: [sump]}
    - {id: sump, loot: {irradiated-metal: 3, corrupted-dna: 1}}
  rules:
    - {id: lore, on: start, do: [gain: {foremans-log: 1, experience: 80}]}
- id: frozen-outpost
  tags: [puzzle]
  requires: {visiting: frozen-tundra}
  cost: {energy: 10}
  recovers: 60d
  entrance: boiler-room
  vault: strongroom
  rooms:
    - {id: boiler-room, levers: [fuel, spark, steam, gate], hint: "Feed it, light it, let it build, and then try the door.", trap: 20%, doors: [strongroom]}
    - {id: strongroom, loot: {ancient-relic: 2, oil: 4}}
  rules:
    - {id: lore, on: start, do: [gain: {sealed-orders: 1, experience: 100}]}
- id: lava-sluices
  tags: [puzzle]
  requires: {visiting: volcano-lair}
  cost: {energy: 10}
  recovers: 60d
  entrance: sluice-gates
  vault: lords-study
  rooms:
    - {id: sluice-gates, levers: [summit, ledge, cavern, pit], hint: "Lead the fire down the mountain, from the highest gate to the lowest.", trap: 30%, deadly: 25%, doors: [lords-study]}
    - {id: lords-study, loot: {fire-essence: 2, dragon-bones: 2}}
  rules:
    - {id: lore, on: start, do: [gain: {lords-testament: 1, experience: 120}]}
