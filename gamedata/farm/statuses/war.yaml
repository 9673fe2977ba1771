- id: bone-armor
  tags: [gear]
  of: zombie
  item: bone-armor
  slot: armour
  rules:
    - {id: plates, modify: {defense: 75%, health: 15%}}
- id: obsidian-blade
  tags: [gear]
  of: zombie
  item: obsidian-blade
  slot: weapon
  rules:
    - {id: edge, modify: {attack: 50%}}
- id: full-plate
  description: A whole set of Knight's Armor, which makes an Armored Brute of any large zombie.
  tags: [gear]
  of: zombie
  item: full-plate
  slot: armour
  rules:
    - {id: full-set, to: {is: large}, modify: {defense: 200%, health: 35%, speed: -10%, traits: {fortitude: 3}}}
- id: dragonbone-armor
  tags: [gear]
  of: zombie
  item: dragonbone-armor
  slot: armour
  rules:
    - {id: plates, modify: {defense: 125%, health: 30%}}
- id: flame-brand
  tags: [gear]
  of: zombie
  item: flame-brand
  slot: weapon
  rules:
    - {id: edge, modify: {attack: 60%, traits: {flames: 1}}}
- id: holy-talisman
  tags: [gear]
  of: zombie
  item: holy-talisman
  slot: charm
  rules:
    - {id: wards, modify: {traits: {holy-ward: 1}}}
- id: soulbound-artifact
  tags: [gear]
  of: zombie
  item: soulbound-artifact
  slot: charm
  rules:
    - {id: binds, modify: {reprieve: 100%}}
    - {id: shatters, on: {after: revive}, do: [cure: soulbound-artifact, demote]}
- id: scarred
  of: zombie
  rules:
    - {id: wear-and-tear, modify: {defense: -5%}}
- id: cowardly
  of: zombie
  rules:
    - {id: flinches, modify: {traits: {cowardice: 1}}}
- id: aura-of-dread
  of: zombie
  duration: 1d
  rules:
    - {id: shaken, modify: {attack: -10%}}
