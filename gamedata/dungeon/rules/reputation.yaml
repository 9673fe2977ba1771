# Each reputation gains 1 at midnight while its condition holds, and otherwise loses 0.5. Its effects begin at 50.
# Whatever gains Terror or Chaos also loses half as much Harmony.

- id: word-spreads
  on: {every: 1d}
  while:
    any:
      - stock: {terror: {atLeast: 50}}
      - stock: {knowledge: {atLeast: 50}}
      - stock: {harmony: {atLeast: 50}}
      - stock: {chaos: {atLeast: 50}}
  chance: 4%
  do: [{event: admirer}]

# Terror
- id: terror-grows
  on: {every: 1d}
  while: {rooms: {is: working, if: {fear: {atLeast: 3}}, atLeast: 3}}
  do: [{gain: {terror: 1}}, {lose: {harmony: 0.5}}]

- id: terror-fades
  on: {every: 1d}
  while:
    stock: {terror: {above: 0}}
    rooms: {is: working, if: {fear: {atLeast: 3}}, below: 3}
  do: [{lose: {terror: 0.5}}]

- id: terror-attracts
  while: {stock: {terror: {atLeast: 50}}}
  for: [demonic, undead, dark]
  modify: {recruitCost: -20%}

- id: terror-repels
  while: {stock: {terror: {atLeast: 50}}}
  for: good
  modify: {recruitCost: +50%}
- id: the-good-depart
  on: {every: 1d}
  while: {stock: {terror: {atLeast: 50}}, lead: {of: terror, over: harmony, by: {above: 0}}}
  chance: 2%
  to: {inhabitants: dungeon, is: good, if: {not: {is: unique}}, max: 1, random: true}
  do: [leave]

- id: dreaded-builder
  while: {stock: {terror: {atLeast: 50}}}
  for: dark
  modify: {buildCost: -20%}

- id: dreaded-scholar
  while: {stock: {terror: {atLeast: 50}}}
  for: dark
  modify: {researchCost: -20%}

- id: dreaded-defenders
  while: {stock: {terror: {atLeast: 50}}}
  modify: {defense: +1}

- id: notorious
  while: {stock: {terror: {atLeast: 50}}}
  modify: {invasions: +1, partySize: +2}

# Wealth. Its better trades are in events/merchants.yaml.
- id: wealth-grows
  on: {every: 1d}
  while: {stock: {gold: {above: 1000}}}
  do: [{gain: {wealth: 1}}]

- id: wealth-fades
  on: {every: 1d}
  while: {stock: {wealth: {above: 0}, gold: {atMost: 1000}}}
  do: [{lose: {wealth: 0.5}}]

- id: good-credit               # every room with Gold in its price
  while: {stock: {wealth: {atLeast: 50}}}
  for: [barracks, dark-forge, throne-room, torture-chamber, training-grounds, trap-workshop, treasure-vault]
  modify: {buildCost: -15%}

- id: wealth-attracts-a-dragon
  on: {every: 1d}
  while: {stock: {wealth: {atLeast: 50}}, not: {reached: dragon-sighted}}
  do: [{event: dragon-sighting}]

- id: wealth-attracts-merchants
  on: {every: 1d}
  while: {stock: {wealth: {atLeast: 50}}}
  chance: 10%
  do: [{event: merchant}]

- id: greed
  while: {any: [{stock: {gold: {above: 1000}}}, {stock: {wealth: {atLeast: 50}}}]}
  modify: {invasions: +1}

# Knowledge
- id: knowledge-grows
  on: {every: 1d}
  while: {stock: {research: {atLeast: 200}}}
  do: [{gain: {knowledge: 1}}]

- id: knowledge-fades
  on: {every: 1d}
  while: {stock: {knowledge: {above: 0}, research: {below: 200}}}
  do: [{lose: {knowledge: 0.5}}]

- id: knowledge-attracts
  while: {stock: {knowledge: {atLeast: 50}}}
  for: [lich, elemental]
  modify: {recruitCost: -20%}

- id: seat-of-learning
  while: {stock: {knowledge: {atLeast: 50}}}
  modify: {researchCost: -25%, researchSpeed: +25%}

- id: knowledge-attracts-scholars
  on: {every: 1d}
  while: {stock: {knowledge: {atLeast: 50}}}
  chance: 5%
  do: [{event: visiting-scholar}]

# Harmony. Its fewer misfortunes are in rules/events.yaml.
- id: harmony-grows
  on: {every: 1d}
  while:
    stock: {corruption: {below: 10}}
    count: {of: {rooms: dungeon, is: working, distinct: true}, atLeast: 5}
  do: [{gain: {harmony: 1}}]

- id: harmony-fades
  on: {every: 1d}
  while:
    stock: {harmony: {above: 0}}
    any:
      - stock: {corruption: {atLeast: 10}}
      - count: {of: {rooms: dungeon, is: working, distinct: true}, below: 5}
  do: [{lose: {harmony: 0.5}}]

- id: harmony-attracts
  while: {stock: {harmony: {atLeast: 50}}}
  for: [nature, elemental, slime]
  modify: {recruitCost: -20%}

- id: willing-hands
  while: {stock: {harmony: {atLeast: 50}}}
  modify: {buildCost: -10%}

- id: in-balance
  while: {stock: {harmony: {atLeast: 50}}}
  modify: {production: +5%}

- id: scruples                  # nobody has any in the Season of Darkness
  while: {stock: {harmony: {atLeast: 50}}, not: {season: darkness}}
  for: corrupting
  modify: {forbidden: true}

- id: harmony-wakes-a-treant
  on: {every: 1d}
  while: {stock: {harmony: {atLeast: 50}}, not: {reached: treant-awakened}}
  do: [{event: treant-awakening}]

# Chaos
- id: chaos-grows
  on: {every: 1d}
  while: {stock: {corruption: {above: 50}}}
  do: [{gain: {chaos: 1}}, {lose: {harmony: 0.5}}]

- id: chaos-fades
  on: {every: 1d}
  while: {stock: {chaos: {above: 0}, corruption: {atMost: 50}}}
  do: [{lose: {chaos: 0.5}}]

- id: chaos-attracts
  while: {stock: {chaos: {atLeast: 50}}}
  for: [demonic, beholder, mimic]
  modify: {recruitCost: -20%}

- id: wild-power
  while: {stock: {chaos: {atLeast: 50}}}
  modify: {production: +15%, loyalty: -20%}

- id: anything-can-happen
  on: {every: 1d}
  while: {stock: {chaos: {atLeast: 50}}}
  chance: 25%
  do:
    - oneOf:
        - do: [{event: wild-surge}]
        - do: [{event: rich-seam}]
        - do: [{event: blight}]
        - do: [{event: cave-in}]
