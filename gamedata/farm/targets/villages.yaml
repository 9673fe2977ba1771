- id: millbrook
  description: A hamlet of Peasants and late Militia, and the place to begin a career.
  tags: [village, lowland]
  tier: 1
  cost: {energy: 10}
  recovers: 15d
  loot: {rotten-wood: 10, meat: 10}
  scores: {lowland-influence: slain}
  seconds: 180
  might: 84.4%
  toughness: 205%
  foes:
    - {unit: peasant, count: 5}
    - {unit: militia, count: 2, after: 45}
    - {unit: hall, lane: 2, at: 40}
  recommended:
    - {kind: shambler, count: 3}
  rules:
    - {id: tribute, on: {every: 1d}, at: 6h, do: [gain: {dark-coins: 5}]}
    - {id: first-sack, on: start, do: [gain: {runner-seed: 1}]}
- id: thatchford
  description: A farming village with Straw, Livestock and someone who owns a bow.
  tags: [village, lowland]
  tier: 1
  requires: {level: {atLeast: 3}, conquered: millbrook}
  cost: {energy: 10}
  recovers: 15d
  loot: {straw: 10, livestock: 1}
  scores: {lowland-influence: slain}
  seconds: 180
  might: 77.2%
  toughness: 180%
  foes:
    - {unit: peasant, count: 5}
    - {unit: militia, count: 2, after: 45}
    - {unit: archer, at: 38}
    - {unit: hall, lane: 2, at: 40}
  recommended:
    - {kind: shambler, count: 2, quality: silver}
    - {kind: runner, count: 1, quality: silver}
  rules:
    - {id: tribute, on: {every: 1d}, at: 6h, do: [gain: {meat: 3}]}
- id: crows-hollow
  name: "Crow's Hollow"
  description: A village with Archers at its back, and Dark Coins to spare for tribute.
  tags: [village, lowland]
  tier: 1
  requires: {level: {atLeast: 5}, conquered: thatchford}
  cost: {energy: 10}
  recovers: 15d
  loot: {cloth: 4, stone: 10}
  scores: {lowland-influence: slain}
  seconds: 180
  might: 93%
  toughness: 155%
  foes:
    - {unit: peasant, count: 4}
    - {unit: militia, count: 3, after: 45}
    - {unit: archer, count: 2, at: 38}
    - {unit: hall, lane: 2, at: 40}
  recommended:
    - {kind: shambler, count: 3, quality: gold}
  rules:
    - {id: tribute, on: {every: 1d}, at: 6h, do: [gain: {dark-coins: 10}]}
- id: copper-delve
  description: A mining village that pays its tribute in Iron Scraps and Stone.
  tags: [village, lowland, mining]
  tier: 1
  requires: {level: {atLeast: 7}, conquered: crows-hollow}
  cost: {energy: 10}
  recovers: 15d
  loot: {iron-scraps: 6, stone: 20}
  scores: {lowland-influence: slain}
  seconds: 180
  might: 86.4%
  toughness: 185%
  foes:
    - {unit: spikes, lane: 2, at: 22}
    - {unit: militia, count: 5}
    - {unit: peasant, count: 4, after: 45}
    - {unit: archer, count: 2, at: 38}
    - {unit: hall, lane: 2, at: 40}
  recommended:
    - {kind: shambler, count: 4, quality: gold, level: 2}
  rules:
    - {id: tribute, on: {every: 1d}, at: 6h, do: [gain: {iron-scraps: 1, stone: 3}]}
- id: woodcutters-camp
  name: "Woodcutters' Camp"
  description: Foresters and Trappers guard the timber at the edge of the woods.
  tags: [village, woodland]
  tier: 1
  requires: {level: {atLeast: 9}, conquered: copper-delve}
  cost: {energy: 10}
  recovers: 15d
  loot: {rotten-wood: 30, dark-wood: 2}
  scores: {forest-influence: slain}
  seconds: 180
  might: 73.1%
  toughness: 240%
  foes:
    - {unit: forester, count: 4}
    - {unit: trapper, count: 2, at: 38}
    - {unit: peasant, count: 2}
    - {unit: hall, lane: 2, at: 40}
  recommended:
    - {kind: shambler, count: 3, quality: gold, level: 3}
    - {kind: spitter, count: 1, quality: silver}
  rules:
    - {id: tribute, on: {every: 1d}, at: 6h, do: [gain: {rotten-wood: 5}]}
- id: old-graveyard
  description: Take it from its Gravediggers, and its dead will rise to join you now and then.
  tags: [graveyard]
  tier: 1
  requires: {level: {atLeast: 8}, conquered: crows-hollow}
  cost: {energy: 10}
  recovers: 15d
  loot: {bones: 25, corpse-dust: 2}
  seconds: 180
  might: 76.8%
  toughness: 170%
  foes:
    - {unit: gravedigger, count: 5}
    - {unit: militia, count: 2, after: 45}
    - {unit: priest, lane: 2, at: 38}
    - {unit: hall, lane: 2, at: 40}
  recommended:
    - {kind: shambler, count: 4, quality: gold, level: 2}
  rules:
    - {id: the-dead-rise, on: {every: 5d}, at: 6h, do: [raise: [shambler, runner, skeleton-warrior]]}
- id: survivor-camp
  description: Sack it for supplies or threaten it for an income. Once sacked, it never pays again.
  kind: challenge
  tier: 1
  requires: {level: {atLeast: 6}, not: {event: protection-racket}}
  cost: {energy: 10}
  recovers: 30d
  loot: {meat: 30, cloth: 10, corpse-parts: 6}
  seconds: 180
  might: 73.5%
  toughness: 295%
  foes:
    - {unit: scavenger, count: 3, after: 45}
    - {unit: peasant, count: 4}
    - {unit: archer, at: 38}
  recommended:
    - {kind: shambler, count: 3, quality: gold}
