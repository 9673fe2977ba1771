- id: beachhead-assault
  description: A Midsummer outing to a barricaded shore, with Glass to take home.
  tags: [festive]
  kind: challenge
  tier: 2
  requires: {event: midsummer, level: {atLeast: 10}}
  cost: {energy: 10}
  recovers: 5d
  loot: {glass: 20}
  seconds: 180
  might: 125.6%
  toughness: 135%
  foes:
    - {unit: barricade, count: 3, at: 30}
    - {unit: soldier, count: 8}
    - {unit: archer, count: 4, at: 32}
    - {unit: hall, lane: 2, at: 40}
  recommended:
    - {kind: brute, count: 2, quality: silver}
    - {kind: shambler, count: 4, quality: gold, level: 3}
    - {kind: spitter, count: 2, quality: silver}
- id: pumpkin-king
  description: Halloween's monarch and his court, who give up Pumpkin Seeds when beaten.
  tags: [festive]
  kind: challenge
  tier: 2
  requires: {event: halloween, level: {atLeast: 10}}
  cost: {energy: 10}
  recovers: 5d
  loot: {pumpkin-seed: 2, pumpkin-head-skin: 1}
  seconds: 180
  might: 144.4%
  toughness: 145%
  foes:
    - {unit: pumpkinhead, count: 6}
    - {unit: pumpkin-king, lane: 2, after: 45}
  recommended:
    - {kind: brute, count: 2, quality: silver}
    - {kind: shambler, count: 4, quality: gold, level: 3}
    - {kind: spitter, count: 2, quality: silver}
- id: zombie-santa
  description: He comes at Dark Yule behind a team of Wolf Zombies, with Soul Essence in his sack.
  tags: [festive]
  kind: challenge
  tier: 2
  requires: {event: dark-yule, level: {atLeast: 10}}
  cost: {energy: 10}
  recovers: 5d
  loot: {soul-essence: 2}
  seconds: 180
  might: 144.4%
  toughness: 200%
  foes:
    - {unit: wolf-zombie, count: 6}
    - {unit: zombie-santa, lane: 2, after: 45}
  recommended:
    - {kind: brute, count: 2, quality: silver}
    - {kind: shambler, count: 4, quality: gold, level: 3}
    - {kind: spitter, count: 2, quality: silver}
