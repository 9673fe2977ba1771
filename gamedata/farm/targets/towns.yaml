- id: marketon
  description: A barricaded market town, with Cloth and Glass on its stalls.
  tags: [town, lowland]
  tier: 2
  requires: {level: {atLeast: 10}, conquered: copper-delve}
  cost: {energy: 15}
  recovers: 25d
  loot: {cloth: 8, glass: 4}
  scores: {lowland-influence: slain}
  seconds: 180
  might: 100.7%
  toughness: 140%
  foes:
    - {unit: barricade, count: 3, at: 30}
    - {unit: militia, count: 7}
    - {unit: soldier, count: 4}
    - {unit: archer, count: 2, at: 32}
    - {unit: forester, count: 2}
    - {unit: hall, lane: 2, at: 40}
  recommended:
    - {kind: shambler, count: 6, quality: gold, level: 3}
    - {kind: spitter, count: 2, quality: silver, level: 2}
  rules:
    - {id: tribute, on: {every: 1d}, at: 6h, do: [gain: {dark-coins: 10}]}
    - {id: first-sack, on: start, do: [gain: {brute-seed: 1}]}
- id: greywater
  description: A town of butchers under an Archer Tower, which pays its tribute in Meat.
  tags: [town, lowland]
  tier: 2
  requires: {level: {atLeast: 12}, conquered: marketon}
  cost: {energy: 15}
  recovers: 25d
  loot: {meat: 40, livestock: 1}
  scores: {lowland-influence: slain}
  seconds: 180
  might: 125.4%
  toughness: 115%
  foes:
    - {unit: barricade, count: 3, at: 30}
    - {unit: soldier, count: 6}
    - {unit: militia, count: 3, if: {not: {season: summer}}}
    - {unit: archer, count: 4, at: 32}
    - {unit: archer-tower, lane: 2, at: 33}
    - {unit: hall, lane: 2, at: 40}
  recommended:
    - {kind: brute, count: 2, quality: silver, level: 2}
    - {kind: shambler, count: 4, quality: gold, level: 4}
    - {kind: spitter, count: 2, quality: silver, level: 2}
  rules:
    - {id: tribute, on: {every: 1d}, at: 6h, do: [gain: {meat: 8}]}
- id: hunters-rest
  name: "Hunters' Rest"
  description: A woodland town of Foresters and Trappers, where you should watch your step.
  tags: [town, woodland]
  tier: 2
  requires: {level: {atLeast: 14}, conquered: woodcutters-camp}
  cost: {energy: 15}
  recovers: 25d
  loot: {dark-wood: 5, herbs: 10}
  scores: {forest-influence: slain}
  seconds: 180
  might: 128.3%
  toughness: 220%
  foes:
    - {unit: barricade, count: 3, at: 30}
    - {unit: spikes, count: 3, at: 24}
    - {unit: forester, count: 8}
    - {unit: trapper, count: 4, at: 32}
    - {unit: archer, count: 4, at: 33}
    - {unit: hall, lane: 2, at: 40}
  recommended:
    - {kind: brute, count: 4, quality: silver, level: 3}
    - {kind: shambler, count: 3, quality: gold, level: 4}
    - {kind: spitter, count: 3, quality: silver, level: 3}
  rules:
    - {id: tribute, on: {every: 1d}, at: 6h, do: [gain: {herbs: 2}]}
- id: saint-orrin
  description: A devout town whose Priests heal its Soldiers and smite your zombies.
  tags: [town, lowland]
  tier: 2
  requires: {level: {atLeast: 16}, conquered: greywater}
  cost: {energy: 15}
  recovers: 25d
  loot: {holy-water: 1, jewels: 1}
  scores: {lowland-influence: slain}
  seconds: 180
  might: 169.1%
  toughness: 130%
  foes:
    - {unit: barricade, count: 3, at: 30}
    - {unit: soldier, count: 10}
    - {unit: priest, count: 4, at: 33}
    - {unit: archer, count: 2, at: 32}
    - {unit: militia, count: 4}
    - {unit: soldier, count: 2, if: {not: {season: winter}}}
    - {unit: hall, lane: 2, at: 40}
  recommended:
    - {kind: brute, count: 5, quality: gold, level: 3}
    - {kind: ghoul, count: 2, quality: silver, level: 2}
    - {kind: spitter, count: 3, quality: gold, level: 3}
  rules:
    - {id: tribute, on: {every: 1d}, at: 6h, do: [gain: {dark-coins: 15}]}
    - {id: first-sack, on: start, do: [gain: {priest-seed: 1}]}
- id: scholars-cross
  name: "Scholars' Cross"
  description: A college town with Ancient Tomes to take, and Alchemists who throw fire.
  tags: [town, lowland]
  tier: 2
  requires: {level: {atLeast: 18}, conquered: saint-orrin}
  cost: {energy: 15}
  recovers: 25d
  loot: {ancient-tome: 1, glass: 10}
  scores: {lowland-influence: slain}
  seconds: 180
  might: 165%
  toughness: 200%
  foes:
    - {unit: barricade, count: 3, at: 30}
    - {unit: soldier, count: 9}
    - {unit: alchemist, count: 3, at: 33}
    - {unit: crossbowman, count: 3, at: 32}
    - {unit: archer-tower, count: 2, at: 34}
    - {unit: hall, lane: 2, at: 40}
  recommended:
    - {kind: brute, count: 5, quality: gold, level: 4}
    - {kind: ghoul, count: 3, quality: gold, level: 3}
    - {kind: spitter, count: 2, quality: gold, level: 4}
  rules:
    - {id: tribute, on: {every: 1d}, at: 6h, do: [gain: {ancient-tome: 0.1}]}
    - {id: first-sack, on: start, do: [gain: {ancient-tome: 3}]}
    - {id: alchemists-mutagen, name: "Alchemists' Mutagen", on: start, do: [gain: {mutant-seed: 1}]}
