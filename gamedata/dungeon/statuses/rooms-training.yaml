# From the Training Grounds.
- id: trained
  of: inhabitant
  stacks: 3
  rules:
    - {id: trained, modify: {attack: +1, health: +10%}}

- id: disciplined               # comes with the first lesson, and does not grow
  of: inhabitant
  rules:
    - {id: disciplined, modify: {defense: +1}}

- id: champion
  of: inhabitant
  rules:
    - {id: champion, modify: {attack: +3, defense: +2, health: +20%}}

- id: divine-blessing
  of: inhabitant
  duration: 1d
  rules:
    - {id: divine-blessing, modify: {attack: +1, defense: +1}}

- id: battle-mad                # an Orc's rage, caught by training beside one
  of: inhabitant
  rules:
    - {id: berserk, while: {wounds: {above: 50}}, stack: berserk, modify: {attackBonus: +100%, defense: -2}}

# From features.
- id: practised
  of: inhabitant
  stacks: 5
  rules:
    - {id: practised, modify: {efficiency: +2%}}

- id: aged
  of: inhabitant
  stacks: 5
  rules:
    - {id: aged, modify: {efficiency: -5%}}
