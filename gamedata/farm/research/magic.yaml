- id: grave-whispers
  tags: [magic]
  tier: 1
  points: 80
  cost: {dark-coins: 100, bones: 20}
  rules:
    - {id: coaxing, modify: {growth: 10%}}
- id: binding-sigils
  tags: [magic]
  tier: 1
  points: 150
  requires: {researched: grave-whispers}
  cost: {dark-coins: 300}
  rules:
    - {id: more-thralls, modify: {horde: 3}}
- id: rain-calling
  tags: [magic]
  tier: 2
  points: 250
  cost: {dark-coins: 600, blood-essence: 1}
  rules:
    - {id: call-blood-rain, on: use, cooldown: 3d, cost: {energy: 40}, do: [weather: blood-rain]}
- id: fog-calling
  tags: [magic]
  tier: 2
  points: 200
  cost: {dark-coins: 500, herbs: 10}
  rules:
    - {id: call-fog, on: use, cooldown: 2d, cost: {energy: 30}, do: [weather: fog]}
- id: advanced-necromancy
  tags: [magic]
  tier: 2
  points: 360
  requires: {researched: binding-sigils}
  cost: {soul-fragment: 5, dark-coins: 100, ancient-tome: 10}
  rules:
    - {id: mastery, modify: {might: 10%}}
- {id: primal-rites, tags: [magic], tier: 3, points: 600, requires: {researched: advanced-necromancy}, cost: {soul-essence: 10}}
- {id: curses, tags: [magic], tier: 2, points: 300, requires: {researched: grave-whispers}, cost: {dark-coins: 1000, soul-fragment: 5}}
- {id: bone-rituals, tags: [magic], tier: 2, points: 250, cost: {dark-coins: 800, bones: 100}}
- {id: field-alchemy, tags: [magic], tier: 1, points: 100, requires: {level: {atLeast: 14}}, cost: {dark-coins: 200, mushrooms: 4}}
