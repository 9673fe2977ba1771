- id: rusty-sword
  tags: [gear]
  of: zombie
  item: rusty-sword
  slot: weapon
  rules:
    - {id: edge, modify: {attack: 20%}}
- id: wooden-shield
  tags: [gear]
  of: zombie
  item: wooden-shield
  slot: armour
  rules:
    - {id: cover, modify: {defense: 50%, health: 10%}}
- id: knights-armor
  name: "Knight's Armor"
  tags: [gear]
  of: zombie
  item: knights-armor
  slot: armour
  rules:
    - {id: plate, to: {is: large}, modify: {defense: 100%, health: 20%}}
- id: preservation-amulet
  tags: [gear]
  of: zombie
  item: preservation-amulet
  slot: charm
  rules:
    - {id: preserves, multiply: {decay: 0.5}}
- id: combat-stim
  of: zombie
  item: combat-stim
  duration: 6h
  rules:
    - {id: rush, modify: {attack: 25%, speed: 25%}}

- id: lost-limb
  tags: [injury]
  of: zombie
  rules:
    - {id: maimed, modify: {attack: -25%, health: -20%}}
- id: madness
  of: zombie
  rules:
    - {id: raves, modify: {defiance: 50%}}
- id: soul-imbued
  of: zombie
  rules:
    - {id: power, modify: {might: 10%}}
- id: blood-variant
  of: zombie
  rules:
    - {id: power, modify: {might: 10%}}
- id: drilled
  of: zombie
  duration: 1d
  rules:
    - {id: ready, modify: {attack: 5%}}
- id: embalmed
  of: zombie
  rules:
    - {id: keeps-for-ever, multiply: {decay: 0}}
- id: bone-hardened
  of: zombie
  rules:
    - {id: tough, modify: {defense: 20%}}
- {id: veteran, of: zombie, description: "At the top level already, so no weekly quest can count it again."}
