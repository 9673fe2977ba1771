- id: grave-whispers
  description: A few kind words at the graveside make every crop grow faster.
  tags: [magic]
  tier: 1
  points: 80
  cost: {dark-coins: 100, bones: 20}
  rules:
    - {id: coaxing, modify: {growth: 10%}}
- id: binding-sigils
  description: Stronger bonds let you keep a larger horde.
  tags: [magic]
  tier: 1
  points: 150
  requires: {researched: grave-whispers}
  cost: {dark-coins: 300}
  rules:
    - {id: more-thralls, modify: {horde: 3}}
- id: rain-calling
  description: Lets you spend Energy to bring on Blood Rain.
  tags: [magic]
  tier: 2
  points: 250
  cost: {dark-coins: 600, blood-essence: 1}
  rules:
    - {id: call-blood-rain, on: use, cooldown: 3d, cost: {energy: 40}, do: [weather: blood-rain]}
- id: fog-calling
  description: Lets you summon Fog when the weather will not oblige.
  tags: [magic]
  tier: 2
  points: 200
  cost: {dark-coins: 500, herbs: 10}
  rules:
    - {id: call-fog, on: use, cooldown: 2d, cost: {energy: 30}, do: [weather: fog]}
- id: advanced-necromancy
  description: Deeper study makes every one of your zombies mightier.
  tags: [magic]
  tier: 2
  points: 360
  requires: {researched: binding-sigils}
  cost: {soul-fragment: 5, dark-coins: 100, ancient-tome: 10}
  rules:
    - {id: mastery, modify: {might: 10%}}
- id: primal-rites
  description: Lets the Mutation Lab refine Primal Essence.
  tags: [magic]
  tier: 3
  points: 600
  requires: {researched: advanced-necromancy}
  cost: {soul-essence: 10}
- id: curses
  description: Teaches you to cast Hex and Fear Curse in battle.
  tags: [magic]
  tier: 2
  points: 300
  requires: {researched: grave-whispers}
  cost: {dark-coins: 1000, soul-fragment: 5}
- id: bone-rituals
  description: Lets you raise Skeletons in battle, and build a Summoning Circle at home.
  tags: [magic]
  tier: 2
  points: 250
  cost: {dark-coins: 800, bones: 100}
- id: field-alchemy
  description: Lets the Alchemy Lab brew draughts that heal you or sharpen your sight.
  tags: [magic]
  tier: 1
  points: 100
  requires: {level: {atLeast: 14}}
  cost: {dark-coins: 200, mushrooms: 4}
