- id: dark-vision
  description: You see better at night, as the trade requires.
  kind: ability
  when: {level: {atLeast: 1}}
  rules:
    - {id: sees, to: {if: {phase: night}}, modify: {light: 50%}}
- id: sprint
  description: You get about the farm faster, at some cost in dignity.
  kind: ability
  when: {level: {atLeast: 2}}
  rules:
    - {id: runs, modify: {stride: 50%}}
- id: summon-familiar
  description: A small companion lights the night and brings you Dark Coins each morning.
  kind: ability
  when: {level: {atLeast: 5}}
  rules:
    - {id: lantern-eyes, to: {if: {phase: night}}, modify: {light: 20%}}
    - {id: trinkets, on: {every: 1d}, at: 6h, do: [gain: {dark-coins: 5}]}
- id: necromantic-aura
  description: Zombies near you are quicker on their feet and a little mightier.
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
  description: A harvest sometimes shakes loose a Soul Fragment.
  kind: ability
  when: {level: {atLeast: 15}}
  rules:
    - {id: extra-soul, on: {after: harvest}, chance: 10%, do: [gain: {soul-fragment: 1, experience: 0.5}]}
- id: deaths-door
  name: "Death's Door"
  description: A short cut that brings you home at once.
  kind: ability
  when: {level: {atLeast: 20}}
  rules:
    - {id: deaths-door, name: "Death's Door", on: use, do: [recall]}
- id: mass-command
  description: You can give one order to the whole horde.
  kind: ability
  when: {level: {atLeast: 25}}
  rules:
    - {id: all-at-once, modify: {massCommand: 1}}
- id: bigger-backpack
  description: A Leather Bag lets you store more.
  kind: ability
  when: {stock: {leather-bag: {atLeast: 1}}}
  rules:
    - {id: roomy, modify: {backpack: 50%}}
- id: bigger-bucket
  description: An Iron Bucket holds more Blood Water.
  kind: ability
  when: {stock: {iron-bucket: {atLeast: 1}}}
  rules:
    - {id: roomy, modify: {storage: {blood-water: 10}}}
