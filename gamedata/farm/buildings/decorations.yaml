- id: bone-pile
  description: A plaything for zombies. A staffed Hauler's Yard nearby brings in Bones from it.
  tags: [toy, decoration]
  shape: 1x1
  cost: {bones: 8}
- id: fire-pit
  description: Cheers the zombies who are gathered round it late at night.
  tags: [toy, decoration]
  shape: 1x1
  cost: {stone: 5, rotten-wood: 5}
  rules:
    - {id: gathering, on: {every: 1d}, at: 23h, within: 3, do: [cheer: 2]}
- id: green-torch
  description: Lights the night a little, and pleases the zombies near it.
  tags: [decoration]
  shape: 1x1
  cost: {rotten-wood: 2, swamp-tar: 1}
  limit: 10
  rules:
    - {id: glow, while: {phase: night}, modify: {light: 2%}}
- id: mysterious-idol
  description: It hums every morning. Nobody knows why, but the zombies nearby enjoy it.
  tags: [toy, decoration]
  shape: 1x1
  requires: {level: {atLeast: 8}}
  cost: {stone: 20, jewels: 1}
  rules:
    - {id: hums, on: {every: 1d}, at: 7h, within: 5, do: [cheer: 3]}
- id: bone-orchard
  description: A sculpture garden in bone, which lifts the spirits of zombies nearby.
  tags: [toy, decoration]
  shape: 3x3
  form: flat
  requires: {level: {atLeast: 15}}
  cost: {bones: 150}
  buildTime: 4h
  rules:
    - {id: sculptures, on: {every: 1d}, at: 7h, within: 6, do: [cheer: 5]}
- id: memorial
  description: Stands for all the fallen, and comforts the zombies who come to mourn.
  tags: [decoration]
  shape: 1x1
  cost: {grave-marker: 1}
  rules:
    - {id: solace, on: {every: 4h}, at: 1h, within: 1, to: {is: mourning}, do: [cheer: 5]}
- id: trophy-statue
  description: Puts a Trophy on show, to the daily pride of zombies for some way around.
  tags: [decoration]
  shape: 2x2
  cost: {trophy: 1}
  rules:
    - {id: pride, on: {every: 1d}, at: 7h, within: 10, do: [cheer: 5]}

# The Merchant Caravan sells these.
- id: cat-basket
  description: Home to a Black Cat, who sees to it that less Meat spoils.
  tags: [toy, decoration, pet]
  shape: 1x1
  cost: {black-cat: 1}
  limit: 1
  rules:
    - {id: mouser, modify: {spoilage: {meat: -25%}}}
- id: raven-perch
  description: Home to a Carrion Raven, who brings back Corpse Parts each morning.
  tags: [toy, decoration, pet]
  shape: 1x1
  cost: {carrion-raven: 1}
  limit: 1
  rules:
    - {id: scavenges, on: {every: 1d}, at: 7h, do: [gain: {corpse-parts: 1}]}
- id: goblin-totem
  description: Genuine goblin work. It does nothing, but zombies like to play round it.
  tags: [toy, decoration]
  shape: 1x1
  cost: {goblin-totem: 1}
- id: blood-fountain
  description: Its morning splashing cheers the zombies nearby.
  tags: [toy, decoration]
  shape: 2x2
  cost: {blood-fountain: 1}
  limit: 2
  rules:
    - {id: splashes, on: {every: 1d}, at: 7h, within: 6, do: [cheer: 4]}
