- id: heroic-invasion
  description: A famous hero and a blessed party. A hero who gets away comes back.
  weights: [{weight: 6, if: {day: {above: 60}}}]
  leader: hero
  rules:
    - {id: divine-blessing, modify: {foeStrength: +10%}}
    - {id: heros-arms, on: held, while: {outcome: leader-fell}, do: [{reach: hero-slain}, {gain: {legendary-weapons: 1}}]}
    - {id: hero-escapes, on: held, while: {not: {outcome: leader-fell}}, do: [{event: hero-regroups}]}
    - {id: hero-emboldened, on: lost, while: {not: {outcome: leader-fell}}, do: [{event: hero-regroups}]}

- id: heros-return
  name: Hero's Return
  description: The hero's second and last attempt, with reinforcements.
  size: [10, 14]
  leader: hero
  rules:
    - {id: divine-blessing, modify: {foeStrength: +10%}}
    - {id: heros-arms, on: held, while: {outcome: leader-fell}, do: [{reach: hero-slain}, {gain: {legendary-weapons: 1}}]}
