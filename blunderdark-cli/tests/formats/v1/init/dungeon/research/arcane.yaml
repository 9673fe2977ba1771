# Planar Studies, the second of this branch, is with the other projects that open rooms.

- id: elemental-control
  description: Elementals do as they are told.
  tags: [arcane]
  cost: {research: 100}
  requires: {stock: {flux: {above: 0}}}
  rules:
    - {id: elemental-control, to: {inhabitants: dungeon, is: elemental}, modify: {efficiency: +20%}}

- id: enchanting
  description: Less Flux leaks out of everything.
  tags: [arcane]
  cost: {research: 400}
  requires: {researched: planar-studies, stock: {flux: {above: 0}}}
  rules:
    - {id: enchanting, to: {rooms: dungeon, is: magic}, modify: {production: +15%}}

- id: time-magic
  description: A few more minutes in every hour.
  tags: [arcane]
  cost: {research: 800}
  requires: {researched: enchanting, stock: {flux: {above: 0}}}
  rules:
    - {id: borrowed-minutes, modify: {production: +10%}}
    - {id: borrowed-days, modify: {buildSpeed: +25%, researchSpeed: +25%}}
