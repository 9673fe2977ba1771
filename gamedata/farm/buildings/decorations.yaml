- id: bone-pile
  tags: [toy, decoration]
  shape: 1x1
  cost: {bones: 8}
- id: fire-pit
  tags: [toy, decoration]
  shape: 1x1
  cost: {stone: 5, rotten-wood: 5}
  rules:
    - {id: gathering, on: {every: 1d}, at: 23h, within: 3, do: [cheer: 2]}
- id: green-torch
  tags: [decoration]
  shape: 1x1
  cost: {rotten-wood: 2, swamp-tar: 1}
  limit: 10
  rules:
    - {id: glow, while: {phase: night}, modify: {light: 2%}}
- id: mysterious-idol
  tags: [toy, decoration]
  shape: 1x1
  requires: {level: {atLeast: 8}}
  cost: {stone: 20, jewels: 1}
  rules:
    - {id: hums, on: {every: 1d}, at: 7h, within: 5, do: [cheer: 3]}
- id: bone-orchard
  tags: [toy, decoration]
  shape: 3x3
  form: flat
  requires: {level: {atLeast: 15}}
  cost: {bones: 150}
  buildTime: 4h
  rules:
    - {id: sculptures, on: {every: 1d}, at: 7h, within: 6, do: [cheer: 5]}
- id: memorial
  tags: [decoration]
  shape: 1x1
  cost: {grave-marker: 1}
  rules:
    - {id: solace, on: {every: 4h}, at: 1h, within: 1, to: {is: mourning}, do: [cheer: 5]}
- id: trophy-statue
  tags: [decoration]
  shape: 2x2
  cost: {trophy: 1}
  rules:
    - {id: pride, on: {every: 1d}, at: 7h, within: 10, do: [cheer: 5]}

# The Merchant Caravan sells these.
- id: cat-basket
  tags: [toy, decoration, pet]
  shape: 1x1
  cost: {black-cat: 1}
  limit: 1
  rules:
    - {id: mouser, modify: {spoilage: {meat: -25%}}}
- id: raven-perch
  tags: [toy, decoration, pet]
  shape: 1x1
  cost: {carrion-raven: 1}
  limit: 1
  rules:
    - {id: scavenges, on: {every: 1d}, at: 7h, do: [gain: {corpse-parts: 1}]}
- {id: goblin-totem, tags: [toy, decoration], shape: 1x1, cost: {goblin-totem: 1}}
- id: blood-fountain
  tags: [toy, decoration]
  shape: 2x2
  cost: {blood-fountain: 1}
  limit: 2
  rules:
    - {id: splashes, on: {every: 1d}, at: 7h, within: 6, do: [cheer: 4]}
