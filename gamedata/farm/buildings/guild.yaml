- id: guild-hall
  description: Takes your contributions to the guild's projects.
  shape: 3x3
  requires: {level: {atLeast: 12}}
  cost: {dark-coins: 300, rotten-wood: 60, stone: 40}
  buildTime: 8h
  limit: 1
  rules:
    - {id: contribute, on: use, cooldown: 1d, cost: {dark-coins: 200, rotten-wood: 50, stone: 50}, do: [gain: {guild-works: 1}]}
- id: guild-barracks
  description: Sends out one of the guild's champions in a raid.
  shape: 2x2
  requires: {reached: guild-pact}
  cost: {dark-coins: 500, stone: 40}
  buildTime: 6h
  limit: 3
  unit: guild-champion
- id: lowland-idol
  description: Marks your hold on the lowlands. Zombies hit harder, and lowland settlements yield more.
  tags: [idol, decoration]
  shape: 2x2
  requires: {reached: lowlands-held}
  cost: {dark-coins: 3000, stone: 200, necrostone: 4}
  buildTime: 1d
  limit: 1
  rules:
    - {id: inspires, within: 250, modify: {attack: 3%}}
    - {id: overawes, to: {is: lowland}, modify: {gains: 10%}}
- id: forest-idol
  description: Overawes the woodland settlements into yielding more, and inspires the horde's attack.
  tags: [idol, decoration]
  shape: 2x2
  requires: {reached: forest-held}
  cost: {dark-coins: 3000, dark-wood: 30, necrostone: 4}
  buildTime: 1d
  limit: 1
  rules:
    - {id: inspires, within: 250, modify: {attack: 3%}}
    - {id: overawes, to: {is: woodland}, modify: {gains: 10%}}
- id: highland-idol
  description: Raised once the highlands are yours, for richer takings there and a fiercer horde.
  tags: [idol, decoration]
  shape: 2x2
  requires: {reached: highlands-held}
  cost: {dark-coins: 3000, ancient-relic: 3, necrostone: 4}
  buildTime: 1d
  limit: 1
  rules:
    - {id: inspires, within: 250, modify: {attack: 3%}}
    - {id: overawes, to: {is: highland}, modify: {gains: 10%}}
