# A crop takes one fertiliser.
- id: bone-meal
  description: The crop grows a little faster, and comes up a little better.
  of: crop
  item: bone-meal
  slot: fertiliser
  rules:
    - {id: feeds, modify: {growth: 15%, score: 10}}
- id: corpse-dust
  description: Does much for the crop's quality, and a little for its speed.
  of: crop
  item: corpse-dust
  slot: fertiliser
  rules:
    - {id: feeds, modify: {growth: 10%, score: 20}}
- id: dark-essence
  description: The crop grows far faster and finer, and is likelier to mutate.
  of: crop
  item: dark-essence
  slot: fertiliser
  rules:
    - {id: feeds, modify: {growth: 50%, score: 30, mutation: 10%}}
- id: soul-dressing
  description: A Soul Fragment in the soil improves the crop, and its zombie rises Soul Imbued.
  of: crop
  item: soul-fragment
  slot: fertiliser
  rules:
    - {id: feeds, modify: {score: 30}}
    - {id: imbues, on: {after: harvest}, do: [status: soul-imbued]}
- id: gel-dressing
  description: Mutagenic Gel in the soil makes a mutation likelier.
  of: crop
  item: mutagenic-gel
  slot: fertiliser
  rules:
    - {id: warps, modify: {mutation: 20%}}
- id: serum-dressing
  description: Dosed with Mutation Serum, this crop is sure to mutate.
  of: crop
  item: mutation-serum
  slot: fertiliser
  rules:
    - {id: warps, modify: {mutation: 100%}}
- id: royal-dressing
  description: Fed on Royal Blood, this crop is assured of high quality.
  of: crop
  item: royal-blood
  slot: fertiliser
  rules:
    - {id: ennobles, modify: {leastScore: 70}}

- id: crows
  description: Chase them off, or they will make away with the seed before it ripens.
  tags: [pest]
  of: crop
  duration: 6h
  rules:
    - {id: steal-the-seed, on: end, to: {if: {not: {is: ripe}}}, do: [uproot]}
- id: grave-robber
  description: Unless he is chased off, he will set the crop back and leave it Disturbed.
  tags: [pest]
  of: crop
  duration: 8h
  rules:
    - {id: tampers, on: end, do: [setBack, status: disturbed]}
- id: disturbed
  description: A Grave Robber has been at this crop, and its quality has suffered.
  of: crop
  rules:
    - {id: spoilt, modify: {score: -20}}
- id: infused
  description: Toxic Rain has got into the soil, and the crop is likelier to mutate.
  of: crop
  rules:
    - {id: toxic-soil, multiply: {mutation: 1.5}}
- id: snowed-under
  description: The crop won't grow until the drift melts or is cleared away.
  tags: [pest]
  of: crop
  duration: 1d
  rules:
    - {id: halts, multiply: {growth: 0}}
- id: purified
  description: Holy Light has touched this crop, and its harvest will fail.
  of: crop
  rules:
    - {id: crumbles, modify: {blight: 1}}
