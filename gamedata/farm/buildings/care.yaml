- id: feeding-trough
  description: Holds Meat, so that zombies can help themselves each morning.
  shape: 2x1
  cost: {rotten-wood: 10}
  servings: 20
  levels:
    - {cost: {rotten-wood: 20, stone: 10}}
    - {cost: {stone: 30, iron-scraps: 5}, requires: {level: {atLeast: 10}}}
  rules:
    - {id: conveyor, on: {every: 1d}, at: 5h, while: {researched: automatic-feeders}, do: [restock]}
- id: canopy
  description: A cheap roof, under which a few zombies can wait out the night or foul weather.
  tags: [shelter]
  shape: 2x2
  form: flat
  cost: {rotten-wood: 10, straw: 6}
  beds: 4
- id: mausoleum
  description: Makes room for a larger horde, and mends the wounded who shelter in it.
  tags: [shelter]
  shape: 3x3
  requires: {level: {atLeast: 8}}
  cost: {stone: 60, bones: 20}
  buildTime: 6h
  beds: 5
  levels:
    - {cost: {stone: 120, necrostone: 1}, requires: {level: {atLeast: 20}}, buildTime: 12h}
  rules:
    - {id: housing, perLevel: true, modify: {horde: 5}}
    - {id: rest, on: {every: 1h}, to: {is: wounded}, do: [heal: 5%]}
- id: infirmary
  description: Heals the wounded who attend it, and can stitch a Lost Limb back on.
  shape: 2x2
  requires: {level: {atLeast: 12}}
  cost: {rotten-wood: 30, cloth: 10, iron-scraps: 5}
  buildTime: 6h
  posts: 3
  rules:
    - {id: treatment, on: {every: 1h}, to: {is: wounded}, do: [heal: 15%]}
    - {id: stitch, on: use, within: 250, to: {is: [wounded, injury]}, cost: {cloth: 1, corpse-parts: 1}, do: [heal: 100%, cure: injury]}
- id: embalming-chamber
  description: Preserves a chosen few, so that they never decay again.
  shape: 2x2
  requires: {level: {atLeast: 30}}
  cost: {stone: 80, glass: 20, necrostone: 5}
  buildTime: 1d
  limit: 1
  rules:
    - id: embalm
      on: use
      within: 250
      while: {zombies: {is: embalmed, atMost: 4}}
      to: {if: {not: {is: embalmed}}}
      cost: {soul-essence: 5, blood-essence: 2}
      do: [status: embalmed, rot: -100%]
- id: training-dummy
  description: Gives a zombie something to hit, and a little experience for hitting it.
  tags: [training]
  shape: 1x1
  requires: {level: {atLeast: 5}}
  cost: {rotten-wood: 10, straw: 10}
  posts: 1
  rules:
    - {id: practice, on: {every: 4h}, do: [train: 2]}
    - {id: a-passing-swing, on: {every: 4h}, at: 1h, within: 1, to: {is: sparring}, do: [train: 1, cheer: 1]}
- id: training-grounds
  description: Trains several zombies at once, and sends them out Drilled.
  tags: [training]
  shape: 5x5
  form: flat
  requires: {level: {atLeast: 10}}
  cost: {rotten-wood: 80, straw: 40}
  buildTime: 8h
  posts: 4
  levels:
    - {cost: {rotten-wood: 120, iron-scraps: 10}, buildTime: 12h}
    - {cost: {dark-wood: 10, iron-scraps: 30}, requires: {level: {atLeast: 20}}, buildTime: 1d}
  rules:
    - {id: drill, on: {every: 4h}, do: [train: 4, status: drilled]}
    - {id: a-passing-bout, on: {every: 4h}, at: 1h, within: 0, to: {is: sparring}, do: [train: 2]}
