- id: watchtower
  description: Nobody gets in unseen, so everybody comes by the front door.
  tags: [wooden]
  cost: {crystals: 60, gold: 20}
  requires: {depth: {atMost: 1}}
  rules:
    - {id: lookout, while: {stock: {surveys: {below: 2}}}, modify: {watchful: true}}

- id: garden
  description: A skylight and a few beds.
  tags: [wooden]
  cost: {crystals: 20, food: 10}
  requires: {depth: {atMost: 1}}
  rules:
    - {id: vegetables, while: {phase: day}, modify: {yields: {food: 1/hour}}}
    - {id: fresh-air, modify: {fear: -1}}
