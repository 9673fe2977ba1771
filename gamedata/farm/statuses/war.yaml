- id: bone-armor
  description: Wears other people's bones over its own, for more defence and health.
  tags: [gear]
  of: zombie
  item: bone-armor
  slot: armour
  rules:
    - {id: plates, modify: {defense: 75%, health: 15%}}
- id: obsidian-blade
  description: An edge of black glass adds greatly to its attack.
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
  description: Clad in dragon, it has far more defence and health, whatever its size.
  tags: [gear]
  of: zombie
  item: dragonbone-armor
  slot: armour
  rules:
    - {id: plates, modify: {defense: 125%, health: 30%}}
- id: flame-brand
  description: Hits much harder and with fire, and can't be set Burning itself.
  tags: [gear]
  of: zombie
  item: flame-brand
  slot: weapon
  rules:
    - {id: edge, modify: {attack: 60%, traits: {flames: 1}}}
- id: holy-talisman
  description: Takes less holy damage while it wears this.
  tags: [gear]
  of: zombie
  item: holy-talisman
  slot: charm
  rules:
    - {id: wards, modify: {traits: {holy-ward: 1}}}
- id: soulbound-artifact
  description: If it falls in battle it comes back, at the cost of the charm and a level.
  tags: [gear]
  of: zombie
  item: soulbound-artifact
  slot: charm
  rules:
    - {id: binds, modify: {reprieve: 100%}}
    - {id: shatters, on: {after: revive}, do: [cure: soulbound-artifact, demote]}
- id: scarred
  description: Old wounds have left its defence a little weaker.
  of: zombie
  rules:
    - {id: wear-and-tear, modify: {defense: -5%}}
- id: cowardly
  description: Runs away when it is badly hurt. A Calming Tonic cures it.
  of: zombie
  rules:
    - {id: flinches, modify: {traits: {cowardice: 1}}}
- id: aura-of-dread
  description: Shaken by heavy losses, it hits less hard until a pat, a victory or time consoles it.
  of: zombie
  duration: 1d
  rules:
    - {id: shaken, modify: {attack: -10%}}
