- id: heroic-invasion
  description: A famous hero and a blessed party. A hero who gets away comes back.
  weights:
    - {weight: 6, if: {day: {above: 60}}}
    - {weight: 20, if: {some: {inhabitants: dungeon, is: dragon}}}
  leader: hero
  rules:
    - {id: divine-blessing, modify: {foeStrength: +10%}}
    - {id: heros-arms, name: Hero's Arms, on: held, while: {outcome: leader-fell}, do: [{reach: hero-slain}, {gain: {legendary-weapons: 1}}]}
    - {id: hero-escapes, on: held, while: {not: {outcome: leader-fell}}, do: [{event: hero-regroups}]}
    - {id: hero-emboldened, on: lost, while: {not: {outcome: leader-fell}}, do: [{event: hero-regroups}]}

- id: heros-return
  name: Hero's Return
  description: The hero comes back with reinforcements, for as long as it gets away.
  size: [10, 14]
  leader: hero
  rules:
    - {id: divine-blessing, modify: {foeStrength: +10%}}
    - {id: heros-arms, name: Hero's Arms, on: held, while: {outcome: leader-fell}, do: [{reach: hero-slain}, {gain: {legendary-weapons: 1}}]}
    - {id: hero-escapes, on: held, while: {not: {outcome: leader-fell}}, do: [{event: hero-regroups}]}
    - {id: hero-emboldened, on: lost, while: {not: {outcome: leader-fell}}, do: [{event: hero-regroups}]}
