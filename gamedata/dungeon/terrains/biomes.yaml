# Three floors in five have a biome, but never the first.

- id: volcanic
  description: Hot enough for Geothermal Vents at any depth, and too hot for water.
  biome: true
  floors: {atLeast: 2}
  chance: 12%
  forbids: [underground-lake, mushroom-grove, water]
  rules:
    - {id: lava-forges, while: {is: dark-forge}, modify: {production: +50%}}
    - {id: at-home-in-fire, to: {inhabitants: here, is: fire}, modify: {efficiency: +30%}}

- id: flooded
  name: Flooded Cavern
  description: Water everywhere. It ruins the darker crafts.
  tags: [humid]
  biome: true
  floors: {atLeast: 2}
  chance: 12%
  forbids: [soul-well, torture-chamber]
  rules:
    - {id: high-water, while: {is: underground-lake}, modify: {production: +50%}}
    - {id: at-home-in-water, to: {inhabitants: here, is: aquatic}, modify: {efficiency: +30%}}
    - {id: doused, to: {inhabitants: here, is: fire}, modify: {efficiency: -50%}}

- id: crystal-cave
  description: The walls glitter and hum, and word of them gets about.
  biome: true
  floors: {atLeast: 2}
  chance: 12%
  rules:
    - {id: crystal-walls, while: {is: crystal-mine}, modify: {production: +40%}}
    - {id: humming-walls, modify: {output: {flux: +20%}}}
    - {id: natural-arcane-crystals, while: {is: magic}, modify: {yields: {flux: 0.5/hour}}}

- id: corrupted-hellscape
  description: Nothing wholesome lasts here, and demons climb out of the cracks.
  biome: true
  floors: {atLeast: 2}
  chance: 12%
  forbids: [mushroom-grove, pure]
  rules:
    - {id: festering, modify: {output: {corruption: +100%}}}
    - {id: at-home-in-hell, to: {inhabitants: here, is: dark}, modify: {efficiency: +50%}}
    - {id: sickened, to: {inhabitants: here, is: good}, modify: {efficiency: -30%}}

- id: fungal-biome
  name: Fungal Network
  description: One great mycelium, which a Grove helps to reach the next floor.
  tags: [humid]
  biome: true
  floors: {atLeast: 2}
  chance: 12%
  rules:
    - {id: rich-mycelium, while: {is: mushroom-grove}, modify: {production: +60%}}
    - {id: at-home-in-spores, to: {inhabitants: here, is: myconid}, modify: {efficiency: +80%}}
    - id: spore-connections
      while: {is: mushroom-grove}
      per: {rooms: floor, is: mushroom-grove, others: true, max: 4}
      modify: {production: +5%}
    - {id: creeping-mycelium, on: {every: 1d}, while: {is: mushroom-grove}, chance: 2%, do: [{spread: fungal-biome}]}
