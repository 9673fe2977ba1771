- id: dark-vision
  kind: ability
  when: {level: {atLeast: 1}}
  rules:
    - {id: sees, to: {if: {phase: night}}, modify: {light: 50%}}
- id: sprint
  kind: ability
  when: {level: {atLeast: 2}}
  rules:
    - {id: runs, modify: {stride: 50%}}
- id: summon-familiar
  kind: ability
  when: {level: {atLeast: 5}}
  rules:
    - {id: lantern-eyes, to: {if: {phase: night}}, modify: {light: 20%}}
    - {id: trinkets, on: {every: 1d}, at: 6h, do: [gain: {dark-coins: 5}]}
- id: necromantic-aura
  kind: ability
  when: {level: {atLeast: 10}}
  rules:
    - id: aura
      to: {if: {any: [{necromancerWithin: 4}, {is: independent, necromancerWithin: 10}]}}
      modify: {pace: 25%, might: 5%}
- id: harvest-soul
  kind: ability
  when: {level: {atLeast: 15}}
  rules:
    - {id: extra-soul, on: {after: harvest}, chance: 10%, do: [gain: {soul-fragment: 1, experience: 5}]}
- id: deaths-door
  name: "Death's Door"
  kind: ability
  when: {level: {atLeast: 20}}
  rules:
    - {id: deaths-door, name: "Death's Door", on: use, do: [recall]}
- id: mass-command
  kind: ability
  when: {level: {atLeast: 25}}
  rules:
    - {id: all-at-once, modify: {massCommand: 1}}
- id: bigger-backpack
  kind: ability
  when: {stock: {leather-bag: {atLeast: 1}}}
  rules:
    - {id: roomy, modify: {backpack: 50%}}
