- id: fort-ashen
  description: Your first stone walls, around a mining fort that pays its tribute in Iron Scraps.
  tags: [fortress, lowland, mining]
  tier: 3
  requires: {level: {atLeast: 20}, conquered: saint-orrin, built: command-center}
  cost: {energy: 20}
  recovers: 35d
  loot: {iron-scraps: 20, gunpowder: 2}
  scores: {lowland-influence: slain}
  seconds: 300
  might: 237.5%
  toughness: 110%
  foes:
    - {unit: rampart, lane: 1, at: 30}
    - {unit: portcullis, lane: 2, at: 30}
    - {unit: rampart, lane: 3, at: 30}
    - {unit: gate-winch, lane: 2, at: 33}
    - {unit: soldier, count: 15}
    - {unit: knight, count: 3}
    - {unit: crossbowman, count: 6, at: 32}
    - {unit: archer-tower, count: 2, at: 34}
    - {unit: soldier, count: 3, if: {not: {season: summer}}}
    - {unit: keep, lane: 2, at: 40}
  recommended:
    - {kind: brute, count: 8, quality: gold, level: 5, gear: [rusty-sword, wooden-shield]}
    - {kind: ghoul, count: 4, quality: gold, level: 4, gear: [rusty-sword, wooden-shield]}
    - {kind: spitter, count: 3, quality: gold, level: 5, gear: [rusty-sword, wooden-shield]}
  rules:
    - {id: tribute, on: {every: 1d}, at: 6h, do: [gain: {iron-scraps: 2}]}
    - {id: first-sack, on: start, do: [gain: {soul-essence: 3}]}
- id: thornwatch
  description: A forest fortress ringed with pits and Spikes, and a source of Dark Wood.
  tags: [fortress, woodland]
  tier: 3
  requires: {level: {atLeast: 23}, conquered: fort-ashen, built: command-center}
  cost: {energy: 20}
  recovers: 35d
  loot: {dark-wood: 10, virus-bomb: 1}
  scores: {forest-influence: slain}
  seconds: 300
  might: 293.9%
  toughness: 170%
  foes:
    - {unit: rampart, lane: 1, at: 30}
    - {unit: portcullis, lane: 2, at: 30}
    - {unit: rampart, lane: 3, at: 30}
    - {unit: gate-winch, lane: 2, at: 33}
    - {unit: spikes, count: 3, at: 20}
    - {unit: deep-pit, count: 3, at: 26}
    - {unit: trap-lever, lane: 2, at: 22}
    - {unit: forester, count: 12}
    - {unit: knight, count: 6}
    - {unit: trapper, count: 6, at: 32}
    - {unit: crossbowman, count: 3, at: 33}
    - {unit: keep, lane: 2, at: 40}
  recommended:
    - {kind: brute, count: 9, quality: gold, level: 6, gear: [rusty-sword, wooden-shield]}
    - {kind: ghoul, count: 6, quality: gold, level: 5, gear: [rusty-sword, wooden-shield]}
    - {kind: lich, count: 3, quality: silver, level: 3, gear: [rusty-sword, wooden-shield]}
  rules:
    - {id: tribute, on: {every: 1d}, at: 6h, do: [gain: {dark-wood: 1}]}
    - {id: first-sack, on: start, do: [gain: {soul-essence: 3}]}
    - {id: captive-werewolves, on: start, do: [gain: {werewolf-seed: 1}]}
- id: powder-keep
  description: The realm's store of Gunpowder, guarded by Engineers and a Field Cannon.
  tags: [fortress, lowland, mining]
  tier: 3
  requires: {level: {atLeast: 26}, conquered: thornwatch, built: command-center}
  cost: {energy: 20}
  recovers: 35d
  loot: {gunpowder: 8, fire-bomb: 2}
  scores: {lowland-influence: slain}
  seconds: 300
  might: 279.6%
  foes:
    - {unit: rampart, lane: 1, at: 30}
    - {unit: portcullis, lane: 2, at: 30}
    - {unit: rampart, lane: 3, at: 30}
    - {unit: gate-winch, lane: 2, at: 33}
    - {unit: soldier, count: 12}
    - {unit: knight, count: 6}
    - {unit: engineer, count: 4, at: 33}
    - {unit: crossbowman, count: 6, at: 32}
    - {unit: archer-tower, count: 2, at: 35}
    - {unit: field-cannon, lane: 2, at: 35}
    - {unit: knight, count: 3, if: {not: {season: summer}}}
    - {unit: keep, lane: 2, at: 40}
  recommended:
    - {kind: brute, count: 8, quality: gold, level: 7, gear: [rusty-sword, wooden-shield]}
    - {kind: ghoul, count: 6, quality: gold, level: 6, gear: [rusty-sword, wooden-shield]}
    - {kind: lich, count: 4, quality: gold, level: 4, gear: [rusty-sword, wooden-shield]}
  rules:
    - {id: tribute, on: {every: 1d}, at: 6h, do: [gain: {gunpowder: 0.5}]}
    - {id: first-sack, on: start, do: [gain: {soul-essence: 3}]}
    - {id: captured-gun, on: start, do: [gain: {cannon-barrel: 1}]}
- id: templars-gate
  name: "Templars' Gate"
  description: The way into the highlands, barred by Knights, Priests and a Paladin.
  tags: [fortress, highland]
  tier: 3
  requires: {level: {atLeast: 29}, conquered: powder-keep, built: command-center}
  cost: {energy: 20}
  recovers: 35d
  loot: {holy-water: 3, knights-armor: 1}
  scores: {highland-influence: slain}
  seconds: 300
  might: 268%
  foes:
    - {unit: rampart, lane: 1, at: 30}
    - {unit: portcullis, lane: 2, at: 30}
    - {unit: rampart, lane: 3, at: 30}
    - {unit: gate-winch, lane: 2, at: 33}
    - {unit: knight, count: 12}
    - {unit: priest, count: 6, at: 33}
    - {unit: crossbowman, count: 6, at: 32}
    - {unit: paladin, lane: 2, after: 20}
    - {unit: keep, lane: 2, at: 40}
  recommended:
    - {kind: brute, count: 9, quality: gold, level: 8, gear: [rusty-sword, wooden-shield]}
    - {kind: ghoul, count: 7, quality: gold, level: 7, gear: [rusty-sword, wooden-shield]}
    - {kind: lich, count: 5, quality: gold, level: 5, gear: [rusty-sword, wooden-shield]}
  rules:
    - {id: tribute, on: {every: 1d}, at: 6h, do: [gain: {dark-coins: 20}]}
    - {id: first-sack, on: start, do: [gain: {soul-essence: 4}]}
- id: frosthold
  description: A fortress of Knights and Ice Mages that pays its tribute in Ice Crystals.
  tags: [fortress, highland, mining]
  tier: 3
  requires: {level: {atLeast: 32}, conquered: templars-gate, built: command-center}
  cost: {energy: 20}
  recovers: 35d
  loot: {ice-crystal: 5, frost-seed: 1}
  scores: {highland-influence: slain}
  seconds: 300
  might: 308.6%
  foes:
    - {unit: rampart, lane: 1, at: 30}
    - {unit: portcullis, lane: 2, at: 30}
    - {unit: rampart, lane: 3, at: 30}
    - {unit: gate-winch, lane: 2, at: 33}
    - {unit: knight, count: 15}
    - {unit: ice-mage, count: 6, at: 32}
    - {unit: crossbowman, count: 6, at: 33}
    - {unit: archer-tower, count: 3, at: 35}
    - {unit: knight, count: 3, if: {not: {season: winter}}}
    - {unit: keep, lane: 2, at: 40}
  recommended:
    - {kind: brute, count: 8, quality: gold, level: 9, gear: [rusty-sword, wooden-shield]}
    - {kind: ghoul, count: 8, quality: gold, level: 8, gear: [rusty-sword, wooden-shield]}
    - {kind: lich, count: 5, quality: gold, level: 6, gear: [rusty-sword, wooden-shield]}
  rules:
    - {id: tribute, on: {every: 1d}, at: 6h, do: [gain: {ice-crystal: 0.5}]}
    - {id: first-sack, on: start, do: [gain: {soul-essence: 4}]}
