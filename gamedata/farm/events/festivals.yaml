- id: zombie-egg-hunt
  duration: 3d
  rules:
    - {id: eggs-are-hidden, on: start, do: [scatter: {zombie-egg: 4}]}
- id: midsummer
  duration: 3d
  rules:
    - {id: guards-are-drunk, to: {is: human}, modify: {unitAttack: -15%}}
- id: halloween
  duration: 4d
  rules:
    - {id: carve-a-lantern, on: use, cooldown: 1d, cost: {energy: 10, straw: 3}, do: [gain: {jack-o-lantern: 1}]}
- id: dark-yule
  duration: 5d
  rules:
    - id: santa-rides-by
      on: {every: 1d}
      do: [oneOf: [{weight: 3, do: [gain: {meat: 10}]}, {weight: 2, do: [gain: {brainz: 1}]}, {weight: 1, do: [gain: {mystery-seed: 1}]}]]
