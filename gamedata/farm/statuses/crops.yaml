# A crop takes one fertiliser.
- id: bone-meal
  of: crop
  item: bone-meal
  slot: fertiliser
  rules:
    - {id: feeds, modify: {growth: 15%, score: 10}}
- id: corpse-dust
  of: crop
  item: corpse-dust
  slot: fertiliser
  rules:
    - {id: feeds, modify: {growth: 10%, score: 20}}
- id: dark-essence
  of: crop
  item: dark-essence
  slot: fertiliser
  rules:
    - {id: feeds, modify: {growth: 50%, score: 30, mutation: 10%}}
- id: soul-dressing
  of: crop
  item: soul-fragment
  slot: fertiliser
  rules:
    - {id: feeds, modify: {score: 30}}
    - {id: imbues, on: {after: harvest}, do: [status: soul-imbued]}
- id: gel-dressing
  of: crop
  item: mutagenic-gel
  slot: fertiliser
  rules:
    - {id: warps, modify: {mutation: 20%}}
- id: serum-dressing
  of: crop
  item: mutation-serum
  slot: fertiliser
  rules:
    - {id: warps, modify: {mutation: 100%}}
- id: royal-dressing
  of: crop
  item: royal-blood
  slot: fertiliser
  rules:
    - {id: ennobles, modify: {leastScore: 70}}

- id: crows
  tags: [pest]
  of: crop
  duration: 6h
  rules:
    - {id: steal-the-seed, on: end, to: {if: {not: {is: ripe}}}, do: [uproot]}
- id: grave-robber
  tags: [pest]
  of: crop
  duration: 8h
  rules:
    - {id: tampers, on: end, do: [setBack, status: disturbed]}
- id: disturbed
  of: crop
  rules:
    - {id: spoilt, modify: {score: -20}}
- id: infused
  of: crop
  rules:
    - {id: toxic-soil, multiply: {mutation: 1.5}}
- id: snowed-under
  tags: [pest]
  of: crop
  duration: 1d
  rules:
    - {id: halts, multiply: {growth: 0}}
- id: purified
  of: crop
  rules:
    - {id: crumbles, modify: {blight: 1}}
