# From a Goblin in the Dark Forge.
- id: gadget
  of: inhabitant
  duration: 3d
  rules:
    - {id: gadget, modify: {efficiency: +10%}}
- id: sturdy-gadget             # at a slow pace, where three days would never repay it
  of: inhabitant
  duration: 30d
  rules:
    - {id: sturdy-gadget, modify: {efficiency: +10%}}

# From an Imp that drinks its own work.
- id: giddy
  of: inhabitant
  duration: 4h
  paced: true
  rules:
    - {id: giddy, modify: {efficiency: +50%}}

- id: queasy
  of: inhabitant
  duration: 4h
  paced: true
  rules:
    - {id: queasy, modify: {efficiency: -50%}}

# Equipment. A fine piece is two stacks, or for weapons a second status.
- id: tooled
  of: inhabitant
  stacks: 2
  rules:
    - {id: tooled, while: {room: {is: [mining, food, dark-forge, trap-workshop]}}, modify: {efficiency: +20%}}

- id: armored
  of: inhabitant
  stacks: 2
  rules:
    - {id: armored, modify: {courage: +1}}

- id: armed
  of: inhabitant
  rules:
    - {id: armed, modify: {attack: +2, defense: +1}}

- id: hellforged
  of: inhabitant
  rules:
    - {id: hellforged, modify: {attack: +2, defense: +1}}

- id: soulforged
  of: inhabitant
  rules:
    - {id: soulforged, modify: {attack: +6, defense: +3}}

- id: runed
  of: inhabitant
  rules:
    - {id: runed, modify: {magical: true}}

# Potions.
- id: calmed
  of: inhabitant
  duration: 1d
  rules:
    - {id: calmed, modify: {fearless: true}}

- id: refreshed
  of: inhabitant
  duration: 1d
  rules:
    - {id: refreshed, modify: {efficiency: +25%}}
- id: invigorated               # the same potion at a slow pace
  of: inhabitant
  duration: 20d
  rules:
    - {id: invigorated, modify: {efficiency: +25%}}

- id: void-touched
  of: inhabitant
  duration: 1d
  rules:
    - {id: void-touched, modify: {attackBonus: +50%}}
