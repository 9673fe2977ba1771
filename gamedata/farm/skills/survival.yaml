- id: scavenger
  description: You get more from debris, errands and gathering.
  ranks: 5
  cost: {skill-points: 1}
  rules:
    - {id: finds-more, to: {is: [debris, errand, gathering]}, modify: {gains: 4%}}
- id: builder
  description: Your buildings cost less and go up sooner.
  ranks: 5
  cost: {skill-points: 1}
  rules:
    - {id: thrift, to: {is: building}, modify: {price: -4%, time: -4%}}
- id: efficient-brewer
  description: Batches of fertiliser, potions and bombs come out larger.
  ranks: 4
  cost: {skill-points: 1}
  rules:
    - {id: bigger-batches, to: {is: brew}, modify: {gains: 25%}}
- id: logistics
  description: Stores hold more, producers work faster and mining settlements yield more.
  ranks: 5
  cost: {skill-points: 1}
  rules:
    - {id: stores, modify: {backpack: 10%}}
    - {id: output, to: {is: producer}, modify: {work: 5%}}
    - {id: mines, to: {is: mining}, modify: {gains: 5%}}
- id: undead-resilience
  description: Your zombies keep longer before they rot.
  ranks: 5
  cost: {skill-points: 1}
  rules:
    - {id: keeps, modify: {decay: -10%}}
- id: fortification
  description: Your walls stand longer, and your traps and towers hit harder.
  ranks: 5
  cost: {skill-points: 1}
  rules:
    - {id: sturdier, to: {is: fortification}, modify: {unitHealth: 10%, unitAttack: 10%}}
- id: undying-loyalty
  description: A zombie that falls defending the farm gets up once more.
  ranks: 1
  requires: {level: {atLeast: 30}, learnt: fortification}
  cost: {skill-points: 5}
  rules:
    - {id: second-chance, while: {event: under-attack}, modify: {traits: {second-wind: 1}}}
