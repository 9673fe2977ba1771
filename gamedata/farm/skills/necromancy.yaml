- id: mad-scientist
  ranks: 5
  cost: {skill-points: 1}
  rules:
    - {id: steady-hands, modify: {labSuccess: 5%}}
    - {id: wild-growth, modify: {mutation: 1%}}
- id: accelerated-growth
  ranks: 5
  cost: {skill-points: 1}
  rules:
    - {id: quickens, modify: {growTime: -5%}}
- id: empowered-minions
  ranks: 1
  requires: {level: {atLeast: 10}}
  cost: {skill-points: 2}
  rules:
    - {id: head-start, on: {after: harvest}, do: [train: 20]}
- id: enhanced-strains
  ranks: 5
  cost: {skill-points: 1}
  rules:
    - {id: hardier, modify: {health: 2%}}
- id: fusion-master
  ranks: 1
  requires: {researched: zombie-fusion}
  cost: {skill-points: 3}
  rules:
    - {id: keeps-more, modify: {fusionShare: 10%}}
- id: lichdom
  ranks: 1
  requires: {level: {atLeast: 40}, learnt: enhanced-strains}
  cost: {skill-points: 5}
  rules:
    - {id: aura, modify: {traits: {lichdom: 1}}}
