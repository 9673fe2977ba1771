# The cemetery is at the farm's door. Every other region is a journey away, and no work is done at home meanwhile.
# A region's hazard takes some of the necromancer's health, and he can't set out for one that would take it all.
- id: forgotten-cemetery
  description: Bones, Stone and the Grave Keeper, all safely at the farm's door.
  cost: {energy: 10}
  rules:
    - id: dig-old-graves
      tags: [gathering, lowland-node]
      on: use
      while: {stock: {shovel: {atLeast: 1}}}
      cooldown: 20h
      cost: {energy: 10}
      do: [gain: {bones: 15, stone: 8, rotten-wood: 5}]
    - id: mine-the-ore-vein
      tags: [gathering, lowland-node]
      on: use
      while: {stock: {pickaxe: {atLeast: 1}}}
      cooldown: 20h
      cost: {energy: 15}
      do: [gain: {iron-scraps: 3, stone: 10}]
    - {id: search-the-chapel, tags: [gathering], on: use, cooldown: 3d, cost: {energy: 10}, do: [gain: {shambler-seed: 1, skeleton-seed: 1}]}
    - id: cemetery-folk
      on: start
      do: [event: grave-keeper, oneOf: [{weight: 1, do: [event: bone-collector]}, {weight: 1, do: [event: wandering-spirit]}, {weight: 2}]]
- id: haunted-forest
  description: Foggy, thorny woods with timber, Mushrooms and a Mad Scientist in them.
  time: 1h
  requires: {level: {atLeast: 10}, stock: {vitality: {above: 5}}}
  cost: {energy: 10}
  rules:
    - id: fell-dark-trees
      tags: [gathering, forest-node]
      on: use
      while: {stock: {axe: {atLeast: 1}}}
      cooldown: 20h
      cost: {energy: 10}
      do: [gain: {rotten-wood: 25, dark-wood: 2}]
    - id: pick-mushrooms
      tags: [gathering, forest-node]
      on: use
      while: {stock: {scythe: {atLeast: 1}}}
      cooldown: 20h
      cost: {energy: 5}
      do: [gain: {mushrooms: 4, herbs: 6}]
    - {id: perpetual-fog, while: {not: {weather: fog}}, multiply: {light: 0.6}}
    - {id: fog-of-war, while: {not: {any: [{weather: fog}, {event: under-attack}]}}, modify: {traits: {quickened: 2, blinded: 1}}}
    - {id: thorns, on: start, do: [lose: {vitality: 5}]}
    - id: forest-folk
      on: start
      do: [event: mad-scientist, oneOf: [{weight: 1, do: [event: death-merchant]}, {weight: 1, do: [event: wounded-traveller]}, {weight: 2}]]
- id: abandoned-city
  description: Bring a Crowbar for its scrap and Electronics, and mind the falling masonry.
  time: 2h
  requires: {level: {atLeast: 20}, stock: {vitality: {above: 10}}}
  cost: {energy: 15}
  rules:
    - id: strip-the-shops
      tags: [gathering, lowland-node]
      on: use
      while: {stock: {crowbar: {atLeast: 1}}}
      cooldown: 20h
      cost: {energy: 15}
      do: [gain: {iron-scraps: 10, cloth: 8, glass: 6}]
    - id: gut-the-exchange
      tags: [gathering, lowland-node]
      on: use
      while: {stock: {crowbar: {atLeast: 1}}}
      cooldown: 20h
      cost: {energy: 15, vitality: 10}
      do: [gain: {electronics: 3}]
    - {id: falling-masonry, on: start, do: [lose: {vitality: 10}]}
    - {id: city-folk, on: start, chance: 50%, do: [event: death-merchant]}
- id: toxic-wasteland
  description: A source of Mutagenic Gel and Irradiated Metal, best visited in a Gas Mask.
  time: 2h
  requires: {level: {atLeast: 25}, stock: {vitality: {above: 25}}}
  cost: {energy: 20}
  rules:
    - id: drain-the-barrels
      tags: [gathering, lowland-node]
      on: use
      cooldown: 20h
      cost: {energy: 15, vitality: 10}
      do: [gain: {mutagenic-gel: 3, radioactive-waste: 2}]
    - id: pry-up-hot-metal
      tags: [gathering, lowland-node]
      on: use
      while: {stock: {crowbar: {atLeast: 1}}}
      cooldown: 20h
      cost: {energy: 15, vitality: 20}
      do: [gain: {irradiated-metal: 3}]
    - {id: acid-fumes, on: start, while: {stock: {gas-mask: {below: 1}}}, do: [lose: {vitality: 25}]}
- id: frozen-tundra
  description: Ice Crystals, Oil and relics lie in a cold that bites you and slows most zombies.
  time: 3h
  requires: {level: {atLeast: 30}, stock: {vitality: {above: 25}}}
  cost: {energy: 25}
  rules:
    - id: cut-the-ice
      tags: [gathering, highland-node]
      on: use
      while: {stock: {pickaxe: {atLeast: 1}}}
      cooldown: 20h
      cost: {energy: 15}
      do: [gain: {ice-crystal: 3}]
    - id: siphon-the-machines
      tags: [gathering, highland-node]
      on: use
      while: {stock: {iron-bucket: {atLeast: 1}}}
      cooldown: 20h
      cost: {energy: 10}
      do: [gain: {oil: 3}]
    - id: thaw-out-a-relic
      tags: [gathering, highland-node]
      on: use
      while: {stock: {pickaxe: {atLeast: 1}}}
      cooldown: 5d
      cost: {energy: 20, vitality: 20}
      do: [gain: {ancient-relic: 1}]
    - {id: frostbite, on: start, do: [lose: {vitality: 25}]}
    - {id: snowstorms, while: {not: {event: under-attack}}, to: {if: {not: {is: cold-proof}}}, modify: {traits: {slowed: 2}}}
- id: volcano-lair
  description: The most punishing journey of all, for Obsidian, Dragon Bones and Fire Essence.
  time: 3h
  requires: {level: {atLeast: 40}, stock: {vitality: {above: 40}}}
  cost: {energy: 30}
  rules:
    - id: quarry-obsidian
      tags: [gathering, highland-node]
      on: use
      while: {stock: {pickaxe: {atLeast: 1}}}
      cooldown: 20h
      cost: {energy: 20}
      do: [gain: {obsidian: 3, dark-essence: 1}]
    - id: unearth-dragon-bones
      tags: [gathering, highland-node]
      on: use
      while: {stock: {iron-shovel: {atLeast: 1}}}
      cooldown: 3d
      cost: {energy: 20, vitality: 15}
      do: [gain: {dragon-bones: 2, bones: 40}]
    - id: skim-the-lava
      tags: [gathering, highland-node]
      on: use
      while: {stock: {iron-bucket: {atLeast: 1}}}
      cooldown: 20h
      cost: {energy: 15, vitality: 40}
      do: [gain: {fire-essence: 1}]
    - {id: searing-heat, on: start, do: [lose: {vitality: 40}]}
