- id: ravenspire
  description: The great castle of the lowlands, with Jewels behind its moat and its double walls.
  tags: [castle, lowland]
  tier: 4
  requires: {level: {atLeast: 35}, conquered: templars-gate, built: command-center}
  cost: {energy: 25}
  recovers: 45d
  loot: {jewels: 2, stone: 100}
  scores: {lowland-influence: slain}
  seconds: 300
  might: 336.8%
  toughness: 110%
  foes:
    - {unit: holy-moat, count: 3, at: 20}
    - {unit: rampart, lane: 1, at: 24}
    - {unit: drawbridge, lane: 2, at: 24}
    - {unit: rampart, lane: 3, at: 24}
    - {unit: bridge-winch, lane: 2, at: 27}
    - {unit: rampart, lane: 1, at: 32}
    - {unit: portcullis, lane: 2, at: 32}
    - {unit: rampart, lane: 3, at: 32}
    - {unit: gate-winch, lane: 2, at: 35}
    - {unit: knight, count: 6, at: 27}
    - {unit: crossbowman, count: 3, at: 26}
    - {unit: knight, count: 12}
    - {unit: crossbowman, count: 6, at: 34}
    - {unit: priest, count: 3, at: 35}
    - {unit: castle-lord, lane: 2, at: 38}
    - {unit: keep, lane: 2, at: 40}
  recommended:
    - {kind: brute, count: 9, quality: gold, level: 9, gear: [rusty-sword, wooden-shield]}
    - {kind: ghoul, count: 9, quality: gold, level: 9, gear: [rusty-sword, wooden-shield]}
    - {kind: lich, count: 6, quality: gold, level: 7, gear: [rusty-sword, wooden-shield]}
  rules:
    - {id: tribute, on: {every: 1d}, at: 6h, do: [gain: {dark-coins: 30}]}
    - {id: first-sack, on: start, do: [gain: {soul-essence: 8}]}
- id: briarhall
  description: A forest castle held by Alchemists, Trappers and a Paladin, and stocked with Dark Wood.
  tags: [castle, woodland]
  tier: 4
  requires: {level: {atLeast: 38}, conquered: ravenspire, built: command-center}
  cost: {energy: 25}
  recovers: 45d
  loot: {dark-wood: 20, ancient-tome: 2}
  scores: {forest-influence: slain}
  seconds: 300
  might: 447.2%
  foes:
    - {unit: holy-moat, count: 3, at: 20}
    - {unit: rampart, lane: 1, at: 24}
    - {unit: drawbridge, lane: 2, at: 24}
    - {unit: rampart, lane: 3, at: 24}
    - {unit: bridge-winch, lane: 2, at: 27}
    - {unit: rampart, lane: 1, at: 32}
    - {unit: portcullis, lane: 2, at: 32}
    - {unit: rampart, lane: 3, at: 32}
    - {unit: gate-winch, lane: 2, at: 35}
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
    - {kind: ancient-one, count: 1, quality: gold, level: 5, gear: [rusty-sword, wooden-shield]}
    - {kind: zombie-giant, count: 2, quality: gold, level: 7, gear: [rusty-sword, wooden-shield]}
    - {kind: brute, count: 8, quality: gold, level: 10, gear: [rusty-sword, wooden-shield]}
    - {kind: ghoul, count: 7, quality: gold, level: 10, gear: [rusty-sword, wooden-shield]}
    - {kind: lich, count: 6, quality: gold, level: 8, gear: [rusty-sword, wooden-shield]}
  rules:
    - {id: tribute, on: {every: 1d}, at: 6h, do: [gain: {dark-coins: 30}]}
    - {id: first-sack, on: start, do: [gain: {soul-essence: 8}]}
- id: winterthrone
  description: A highland castle of Ice Mages, whose garrison is thinnest in winter.
  tags: [castle, highland]
  tier: 4
  requires: {level: {atLeast: 41}, conquered: frosthold, built: command-center}
  cost: {energy: 25}
  recovers: 45d
  loot: {ice-crystal: 10, jewels: 2}
  scores: {highland-influence: slain}
  seconds: 300
  might: 398.9%
  foes:
    - {unit: holy-moat, count: 3, at: 20}
    - {unit: rampart, lane: 1, at: 24}
    - {unit: drawbridge, lane: 2, at: 24}
    - {unit: rampart, lane: 3, at: 24}
    - {unit: bridge-winch, lane: 2, at: 27}
    - {unit: rampart, lane: 1, at: 32}
    - {unit: portcullis, lane: 2, at: 32}
    - {unit: rampart, lane: 3, at: 32}
    - {unit: gate-winch, lane: 2, at: 35}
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
    - {kind: ancient-one, count: 2, quality: gold, level: 6, gear: [rusty-sword, wooden-shield]}
    - {kind: zombie-giant, count: 3, quality: gold, level: 7, gear: [rusty-sword, wooden-shield]}
    - {kind: brute, count: 6, quality: gold, level: 10, gear: [rusty-sword, wooden-shield]}
    - {kind: ghoul, count: 7, quality: gold, level: 10, gear: [rusty-sword, wooden-shield]}
    - {kind: lich, count: 6, quality: gold, level: 8, gear: [rusty-sword, wooden-shield]}
  rules:
    - {id: tribute, on: {every: 1d}, at: 6h, do: [gain: {dark-coins: 35}]}
    - {id: first-sack, on: start, do: [gain: {soul-essence: 8, frost-lich-seed: 1}]}
- id: sunward
  description: The last castle before the Capital City, thick with Priests and Paladins.
  tags: [castle, highland]
  tier: 4
  requires: {level: {atLeast: 44}, conquered: briarhall, built: command-center}
  cost: {energy: 25}
  recovers: 45d
  loot: {holy-water: 5, royal-blood: 1}
  scores: {highland-influence: slain}
  seconds: 300
  might: 435.9%
  foes:
    - {unit: holy-moat, count: 3, at: 20}
    - {unit: rampart, lane: 1, at: 24}
    - {unit: drawbridge, lane: 2, at: 24}
    - {unit: rampart, lane: 3, at: 24}
    - {unit: bridge-winch, lane: 2, at: 27}
    - {unit: rampart, lane: 1, at: 32}
    - {unit: portcullis, lane: 2, at: 32}
    - {unit: rampart, lane: 3, at: 32}
    - {unit: gate-winch, lane: 2, at: 35}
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
    - {kind: ancient-one, count: 2, quality: gold, level: 7, gear: [rusty-sword, wooden-shield]}
    - {kind: zombie-giant, count: 6, quality: gold, level: 7, gear: [rusty-sword, wooden-shield]}
    - {kind: brute, count: 6, quality: gold, level: 10, gear: [rusty-sword, wooden-shield]}
    - {kind: ghoul, count: 6, quality: gold, level: 10, gear: [rusty-sword, wooden-shield]}
    - {kind: lich, count: 7, quality: gold, level: 9, gear: [rusty-sword, wooden-shield]}
  rules:
    - {id: tribute, on: {every: 1d}, at: 6h, do: [gain: {dark-coins: 40}]}
    - {id: first-sack, on: start, do: [gain: {soul-essence: 8}]}
- id: capital-city
  description: The King's own seat, behind pits, a moat and wall after wall. Take it and you have won.
  tags: [capital]
  tier: 5
  requires: {level: {atLeast: 48}, conquered: sunward, built: command-center}
  cost: {energy: 30}
  recovers: 60d
  loot: {jewels: 10, royal-blood: 2}
  scores: {highland-influence: slain}
  seconds: 300
  might: 733%
  foes:
    - {unit: deep-pit, count: 3, at: 8}
    - {unit: trap-lever, lane: 2, at: 4}
    - {unit: rampart, lane: 1, at: 12}
    - {unit: portcullis, lane: 2, at: 12}
    - {unit: rampart, lane: 3, at: 12}
    - {unit: gate-winch, lane: 2, at: 15}
    - {unit: soldier, count: 9, at: 14}
    - {unit: crossbowman, count: 6, at: 15}
    - {unit: holy-moat, count: 3, at: 20}
    - {unit: rampart, lane: 1, at: 24}
    - {unit: drawbridge, lane: 2, at: 24}
    - {unit: rampart, lane: 3, at: 24}
    - {unit: bridge-winch, lane: 2, at: 27}
    - {unit: rampart, lane: 1, at: 32}
    - {unit: portcullis, lane: 2, at: 32}
    - {unit: rampart, lane: 3, at: 32}
    - {unit: gate-winch, lane: 2, at: 35}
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
    - {kind: ancient-one, count: 3, quality: iridium, level: 10, gear: [rusty-sword, wooden-shield]}
    - {kind: zombie-giant, count: 8, quality: iridium, level: 10, gear: [rusty-sword, wooden-shield]}
    - {kind: brute, count: 4, quality: iridium, level: 10, gear: [rusty-sword, wooden-shield]}
    - {kind: ghoul, count: 4, quality: iridium, level: 10, gear: [rusty-sword, wooden-shield]}
    - {kind: lich, count: 7, quality: iridium, level: 10, gear: [rusty-sword, wooden-shield]}
  rules:
    - {id: tribute, on: {every: 1d}, at: 6h, do: [gain: {dark-coins: 200}]}
    - {id: first-sack, on: start, do: [gain: {soul-essence: 25, trophy: 1}]}
