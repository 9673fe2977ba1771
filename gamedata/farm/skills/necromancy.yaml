- id: mad-scientist
  description: Your experiments work more often, and more of your crops mutate.
  ranks: 5
  cost: {skill-points: 1}
  rules:
    - {id: steady-hands, modify: {labSuccess: 5%}}
    - {id: wild-growth, modify: {mutation: 1%}}
- id: accelerated-growth
  description: Your crops spend less time in the ground.
  ranks: 5
  cost: {skill-points: 1}
  rules:
    - {id: quickens, modify: {growTime: -5%}}
- id: empowered-minions
  description: Every zombie that you harvest comes up with some experience.
  ranks: 1
  requires: {level: {atLeast: 10}}
  cost: {skill-points: 2}
  rules:
    - {id: head-start, on: {after: harvest}, do: [train: 20]}
- id: enhanced-strains
  description: Careful breeding gives all your zombies more health.
  ranks: 5
  cost: {skill-points: 1}
  rules:
    - {id: hardier, modify: {health: 2%}}
- id: fusion-master
  description: A fused zombie keeps more of its parents' strength.
  ranks: 1
  requires: {researched: zombie-fusion}
  cost: {skill-points: 3}
  rules:
    - {id: keeps-more, modify: {fusionShare: 10%}}
- id: lichdom
  description: A zombie that falls in battle may get straight back up.
  ranks: 1
  requires: {level: {atLeast: 40}, learnt: enhanced-strains}
  cost: {skill-points: 5}
  rules:
    - {id: aura, modify: {traits: {lichdom: 1}}}
