- id: ravenspire
  tags: [castle, lowland]
  tier: 4
  requires: {level: {atLeast: 35}, conquered: templars-gate, built: command-center}
  cost: {energy: 25}
  recovers: 18d
  loot: {jewels: 2, stone: 100}
  scores: {lowland-influence: slain}
  seconds: 300
  might: 212.0%
  foes:
    - {unit: holy-moat, count: 3, at: 20}
    - {unit: rampart, count: 3, at: 24}
    - {unit: rampart, count: 3, at: 32}
    - {unit: knight, count: 6, at: 27}
    - {unit: crossbowman, count: 3, at: 26}
    - {unit: knight, count: 12}
    - {unit: crossbowman, count: 6, at: 34}
    - {unit: priest, count: 3, at: 35}
    - {unit: castle-lord, lane: 2, at: 38}
    - {unit: keep, lane: 2, at: 40}
  recommended:
    - {kind: brute, count: 9, quality: gold, level: 7}
    - {kind: ghoul, count: 9, quality: gold, level: 7}
    - {kind: lich, count: 6, quality: gold, level: 5}
  rules:
    - {id: tribute, on: {every: 1d}, at: 6h, do: [gain: {dark-coins: 100}]}
    - {id: first-sack, on: start, do: [gain: {soul-essence: 8}]}
- id: briarhall
  tags: [castle, woodland]
  tier: 4
  requires: {level: {atLeast: 38}, conquered: ravenspire, built: command-center}
  cost: {energy: 25}
  recovers: 18d
  loot: {dark-wood: 20, ancient-tome: 2}
  scores: {forest-influence: slain}
  seconds: 300
  might: 212.8%
  foes:
    - {unit: holy-moat, count: 3, at: 20}
    - {unit: rampart, count: 3, at: 24}
    - {unit: rampart, count: 3, at: 32}
    - {unit: knight, count: 6, at: 27}
    - {unit: crossbowman, count: 3, at: 26}
    - {unit: knight, count: 12}
    - {unit: alchemist, count: 4, at: 34}
    - {unit: trapper, count: 4, at: 35}
    - {unit: archer-tower, count: 3, at: 36}
    - {unit: paladin, lane: 2}
    - {unit: castle-lord, lane: 2, at: 38}
    - {unit: keep, lane: 2, at: 40}
  recommended:
    - {kind: ancient-one, count: 1, quality: gold, level: 3}
    - {kind: brute, count: 8, quality: gold, level: 8}
    - {kind: ghoul, count: 9, quality: gold, level: 8}
    - {kind: lich, count: 6, quality: gold, level: 6}
  rules:
    - {id: tribute, on: {every: 1d}, at: 6h, do: [gain: {dark-coins: 100}]}
    - {id: first-sack, on: start, do: [gain: {soul-essence: 8}]}
- id: winterthrone
  tags: [castle, highland]
  tier: 4
  requires: {level: {atLeast: 41}, conquered: frosthold, built: command-center}
  cost: {energy: 25}
  recovers: 18d
  loot: {ice-crystal: 10, jewels: 2}
  scores: {highland-influence: slain}
  seconds: 300
  might: 189.9%
  foes:
    - {unit: holy-moat, count: 3, at: 20}
    - {unit: rampart, count: 3, at: 24}
    - {unit: rampart, count: 3, at: 32}
    - {unit: knight, count: 6, at: 27}
    - {unit: crossbowman, count: 3, at: 26}
    - {unit: knight, count: 15}
    - {unit: ice-mage, count: 6, at: 34}
    - {unit: priest, count: 3, at: 35}
    - {unit: paladin, count: 2}
    - {unit: castle-lord, lane: 2, at: 38}
    - {unit: knight, count: 3, if: {not: {season: winter}}}
    - {unit: keep, lane: 2, at: 40}
  recommended:
    - {kind: ancient-one, count: 2, quality: gold, level: 4}
    - {kind: brute, count: 7, quality: gold, level: 8}
    - {kind: ghoul, count: 9, quality: gold, level: 8}
    - {kind: lich, count: 6, quality: gold, level: 6}
  rules:
    - {id: tribute, on: {every: 1d}, at: 6h, do: [gain: {dark-coins: 120}]}
    - {id: first-sack, on: start, do: [gain: {soul-essence: 8, frost-lich-seed: 1}]}
- id: sunward
  tags: [castle, highland]
  tier: 4
  requires: {level: {atLeast: 44}, conquered: briarhall, built: command-center}
  cost: {energy: 25}
  recovers: 18d
  loot: {holy-water: 5, royal-blood: 1}
  scores: {highland-influence: slain}
  seconds: 300
  might: 186.4%
  foes:
    - {unit: holy-moat, count: 3, at: 20}
    - {unit: rampart, count: 3, at: 24}
    - {unit: rampart, count: 3, at: 32}
    - {unit: knight, count: 6, at: 27}
    - {unit: crossbowman, count: 3, at: 26}
    - {unit: knight, count: 15}
    - {unit: priest, count: 6, at: 34}
    - {unit: engineer, count: 3, at: 35}
    - {unit: paladin, count: 3}
    - {unit: castle-lord, lane: 2, at: 38}
    - {unit: knight, count: 3, if: {not: {season: summer}}}
    - {unit: keep, lane: 2, at: 40}
  recommended:
    - {kind: ancient-one, count: 2, quality: gold, level: 5}
    - {kind: brute, count: 8, quality: gold, level: 8}
    - {kind: ghoul, count: 10, quality: gold, level: 8}
    - {kind: lich, count: 7, quality: gold, level: 7}
  rules:
    - {id: tribute, on: {every: 1d}, at: 6h, do: [gain: {dark-coins: 150}]}
    - {id: first-sack, on: start, do: [gain: {soul-essence: 8}]}
- id: capital-city
  tags: [capital]
  tier: 5
  requires: {level: {atLeast: 48}, conquered: sunward, built: command-center}
  cost: {energy: 30}
  recovers: 30d
  loot: {jewels: 10, royal-blood: 2}
  scores: {highland-influence: slain}
  seconds: 300
  might: 231.4%
  foes:
    - {unit: deep-pit, count: 3, at: 8}
    - {unit: rampart, count: 3, at: 12}
    - {unit: soldier, count: 9, at: 14}
    - {unit: crossbowman, count: 6, at: 15}
    - {unit: holy-moat, count: 3, at: 20}
    - {unit: rampart, count: 3, at: 24}
    - {unit: rampart, count: 3, at: 32}
    - {unit: knight, count: 6, at: 27}
    - {unit: crossbowman, count: 3, at: 26}
    - {unit: knight, count: 12}
    - {unit: priest, count: 6, at: 34}
    - {unit: alchemist, count: 3, at: 35}
    - {unit: archer-tower, count: 3, at: 36}
    - {unit: paladin, count: 3, after: 60}
    - {unit: king, lane: 2, after: 90}
    - {unit: keep, lane: 2, at: 40}
  recommended:
    - {kind: ancient-one, count: 3, quality: gold, level: 6}
    - {kind: brute, count: 7, quality: gold, level: 8}
    - {kind: ghoul, count: 10, quality: gold, level: 8}
    - {kind: lich, count: 7, quality: gold, level: 7}
  rules:
    - {id: tribute, on: {every: 1d}, at: 6h, do: [gain: {dark-coins: 500}]}
    - {id: first-sack, on: start, do: [gain: {soul-essence: 25, trophy: 1}]}
