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
      # It reaches 4 tiles, 6 from level 25, and 8 from level 40.
      to:
        if:
          necromancerWithin: 10
          any:
            - {necromancerWithin: 4}
            - {is: independent}
            - {level: {atLeast: 25}, necromancerWithin: 6}
            - {level: {atLeast: 40}, necromancerWithin: 8}
      modify: {pace: 25%, might: 5%}
- id: harvest-soul
  kind: ability
  when: {level: {atLeast: 15}}
  rules:
    - {id: extra-soul, on: {after: harvest}, chance: 10%, do: [gain: {soul-fragment: 1, experience: 0.5}]}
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
- id: bigger-bucket
  kind: ability
  when: {stock: {iron-bucket: {atLeast: 1}}}
  rules:
    - {id: roomy, modify: {storage: {blood-water: 10}}}
