# What a floor may have besides its band and its biome.

- id: natural-water
  description: An Underground Lake can be built here.
  chance: 40%
  certainBy: 3

- id: ley-line
  description: A Ley Line Nexus can be built here.
  chance: 30%
  certainBy: 3

- id: rare-ore
  description: Mines here also bring up Gold.
  floors: {atLeast: 4, atMost: 6}
  chance: 50%
  rules:
    - {id: rare-ore-veins, while: {is: crystal-mine}, modify: {produces: {gold: 0.25/hour}}}

- id: mithril
  description: Mines here bring up a metal worth more than Gold.
  floors: {atLeast: 7}
  chance: 50%
  rules:
    - {id: mithril-veins, while: {is: crystal-mine}, modify: {produces: {gold: 0.5/hour}}}
