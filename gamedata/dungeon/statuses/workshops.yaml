# From a Goblin in the Dark Forge.
- id: gadget
  of: inhabitant
  duration: 3d
  rules:
    - {id: gadget, modify: {efficiency: +10%}}

# From an Imp that drinks its own work.
- id: giddy
  of: inhabitant
  duration: 4h
  rules:
    - {id: giddy, modify: {efficiency: +50%}}

- id: queasy
  of: inhabitant
  duration: 4h
  rules:
    - {id: queasy, modify: {efficiency: -50%}}
