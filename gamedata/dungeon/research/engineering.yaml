- id: advanced-traps
  description: Stronger springs.
  tags: [engineering]
  cost: {research: 100}
  rules:
    - {id: advanced-traps, to: {rooms: dungeon, is: trap-workshop}, modify: {trapUses: +50%}}

- id: golem-construction
  description: A Dark Forge can build a Stone Elemental from Crystals alone.
  tags: [engineering]
  cost: {research: 200}
  requires: {researched: advanced-traps}
  rules:
    - id: construct-golem
      on: use
      while: {some: {rooms: dungeon, is: dark-forge, if: {is: working}}}
      cost: {crystals: 120}
      cooldown: 3d
      do: [{spawn: stone-elemental}]

- id: mechanical-automation
  description: Belts and hammers that never tire.
  tags: [engineering]
  cost: {research: 400}
  requires: {researched: golem-construction}
  rules:
    - id: mechanical-automation
      to: {rooms: dungeon, is: [mining, dark-forge, trap-workshop]}
      modify: {production: +25%}

- id: defensive-architecture
  description: Every room is built to be fought in.
  tags: [engineering]
  cost: {research: 800}
  requires: {researched: mechanical-automation}
  rules:
    - {id: defensive-architecture, modify: {defense: +2, toughness: +25%}}

- id: living-traps
  description: Traps that heal a use each night, if they are fed.
  tags: [engineering]
  cost: {research: 200}
  requires: {researched: trap-engineering}
  rules:
    - id: living-traps
      on: {every: 1d}
      cost: {food: 5}
      to: {rooms: dungeon}
      do: [rearm]
    - {id: living-mechanisms, modify: {keepsTraps: true}}
