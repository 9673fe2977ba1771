- id: zombie-egg-hunt
  description: Zombie Eggs are hidden about the farm, with Dark Coins and Bone Meal inside.
  duration: 3d
  rules:
    - {id: eggs-are-hidden, on: start, do: [scatter: {zombie-egg: 4}]}
- id: midsummer
  description: The humans are drunk and fight badly, and the Beachhead Assault is open.
  duration: 3d
  rules:
    - {id: guards-are-drunk, to: {is: human}, modify: {unitAttack: -15%}}
- id: halloween
  description: Carve lanterns, and call on the Pumpkin King while he holds court.
  duration: 4d
  rules:
    - {id: carve-a-lantern, on: use, cooldown: 1d, cost: {energy: 10, straw: 3}, do: [gain: {jack-o-lantern: 1}]}
- id: dark-yule
  description: Zombie Santa leaves a gift each day, and can be fought for more.
  duration: 5d
  rules:
    - id: santa-rides-by
      on: {every: 1d}
      do: [oneOf: [{weight: 3, do: [gain: {meat: 10}]}, {weight: 2, do: [gain: {brainz: 1}]}, {weight: 1, do: [gain: {mystery-seed: 1}]}]]
