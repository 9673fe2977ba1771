- id: rusty-sword
  description: Not much of a sword, but it hits harder than a bare hand.
  tags: [gear]
  of: zombie
  item: rusty-sword
  slot: weapon
  rules:
    - {id: edge, modify: {attack: 20%}}
- id: wooden-shield
  description: A few planks to hide behind, for more defence and a little more health.
  tags: [gear]
  of: zombie
  item: wooden-shield
  slot: armour
  rules:
    - {id: cover, modify: {defense: 50%, health: 10%}}
- id: knights-armor
  name: "Knight's Armor"
  description: Adds much defence and some health, but only to a zombie large enough to fill it.
  tags: [gear]
  of: zombie
  item: knights-armor
  slot: armour
  rules:
    - {id: plate, to: {is: large}, modify: {defense: 100%, health: 20%}}
- id: preservation-amulet
  description: Decays more slowly on the days that it goes unfed.
  tags: [gear]
  of: zombie
  item: preservation-amulet
  slot: charm
  rules:
    - {id: preserves, multiply: {decay: 0.5}}
- id: combat-stim
  description: Moves faster and hits harder until the dose wears off.
  of: zombie
  item: combat-stim
  duration: 6h
  rules:
    - {id: rush, modify: {attack: 25%, speed: 25%}}

- id: lost-limb
  description: Weaker and frailer until an Infirmary stitches on a spare.
  tags: [injury]
  of: zombie
  rules:
    - {id: maimed, modify: {attack: -25%, health: -20%}}
- id: madness
  description: Often ignores orders, until it is given a Calming Tonic.
  of: zombie
  rules:
    - {id: raves, modify: {defiance: 50%}}
- id: soul-imbued
  name: Soul-Imbued
  description: Grown on a Soul Fragment, and the stronger for it.
  of: zombie
  rules:
    - {id: power, modify: {might: 10%}}
- id: blood-variant
  description: Harvested under the Blood Moon, and stronger ever after.
  of: zombie
  rules:
    - {id: power, modify: {might: 10%}}
- id: drilled
  description: Fresh from the Training Grounds, it hits a little harder.
  of: zombie
  duration: 1d
  rules:
    - {id: ready, modify: {attack: 5%}}
- id: embalmed
  description: Preserved for good. It will never decay.
  of: zombie
  rules:
    - {id: keeps-for-ever, multiply: {decay: 0}}
- id: bone-hardened
  description: Grown in the Bone Fields, which left it with a tougher hide.
  of: zombie
  rules:
    - {id: tough, modify: {defense: 20%}}
- {id: veteran, of: zombie, description: "At the top level already, so no weekly quest can count it again."}
