# A territory belongs to whoever has taken all its settlements.
- id: lowlands-held
  description: The lowlands send you Meat and Straw, and make the roads beyond cheaper.
  tags: [territory]
  kind: quest
  hint: Take every settlement of the lowlands, from Millbrook to Ravenspire.
  when: {every: lowland}
  rules:
    - {id: tithe, on: {every: 1d}, at: 6h, do: [gain: {meat: 10, straw: 5}]}
    - {id: local-knowledge, to: {is: lowland-node}, modify: {gains: 10%}}
    - {id: open-roads, to: {is: [highland, abandoned-city, toxic-wasteland]}, modify: {price: -20%}}
- id: forest-held
  description: The woods pay a tithe of timber and Mushrooms, and cost less to visit.
  tags: [territory]
  kind: quest
  hint: Take Woodcutters' Camp, Hunters' Rest, Thornwatch and Briarhall.
  when: {every: woodland}
  rules:
    - {id: tithe, on: {every: 1d}, at: 6h, do: [gain: {rotten-wood: 10, mushrooms: 1}]}
    - {id: local-knowledge, to: {is: forest-node}, modify: {gains: 10%}}
    - {id: open-roads, to: {is: [highland, haunted-forest, frozen-tundra]}, modify: {price: -20%}}
- id: highlands-held
  description: The heights send you Stone and iron, and ease the way to the Capital City.
  tags: [territory]
  kind: quest
  hint: Take Templars' Gate, Frosthold, Winterthrone and Sunward.
  when: {every: highland}
  rules:
    - {id: tithe, on: {every: 1d}, at: 6h, do: [gain: {stone: 10, iron-scraps: 2}]}
    - {id: local-knowledge, to: {is: highland-node}, modify: {gains: 10%}}
    - {id: open-roads, to: {is: [capital, volcano-lair]}, modify: {price: -20%}}

# The guild's projects, which are paid for at the Guild Hall.
- id: guild-roads
  description: Mended roads make every journey cheaper.
  tags: [guild-project]
  kind: quest
  hint: Make three contributions at a Guild Hall, and the guild will mend the roads.
  when: {stock: {guild-works: {atLeast: 3}}}
  rules:
    - {id: mended, to: {is: region}, modify: {price: -10%}}
- id: guild-pact
  description: Lets you build Guild Barracks, whose champions defend the farm.
  tags: [guild-project]
  kind: quest
  hint: Make six, and the guild will send its champions to any Guild Barracks that you build.
  when: {reached: guild-roads, stock: {guild-works: {atLeast: 6}}}
- id: giant-effigy
  description: The guild's monument gives you a larger and hardier horde.
  tags: [guild-project]
  kind: quest
  hint: Make fifteen, and the guild will raise its Giant Effigy.
  when: {reached: guild-pact, stock: {guild-works: {atLeast: 15}}}
  rules:
    - {id: looms, modify: {health: 5%}}
    - {id: draws-the-dead, modify: {horde: 3}}
