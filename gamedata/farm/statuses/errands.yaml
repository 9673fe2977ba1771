- id: fetching-wood
  description: Away from the farm, and due back with Rotten Wood.
  tags: [errand]
  of: zombie
  duration: 4h
  away: true
  rules:
    - {id: haul, on: end, do: [gain: {rotten-wood: 5}]}
- id: fetching-bones
  description: Gone to dig up Bones and a little Stone.
  tags: [errand]
  of: zombie
  duration: 4h
  away: true
  rules:
    - {id: haul, on: end, do: [gain: {bones: 4, stone: 2}]}
- id: foraging
  description: Out looking for Meat, Straw and Herbs.
  tags: [errand]
  of: zombie
  duration: 4h
  away: true
  rules:
    - {id: haul, on: end, do: [gain: {meat: 4, straw: 2, herbs: 1}]}
- id: salvaging
  description: On a long hunt for Iron Scraps and Cloth, with a chance of something better.
  tags: [errand]
  of: zombie
  duration: 8h
  away: true
  rules:
    - id: haul
      on: end
      do:
        - gain: {iron-scraps: 2, cloth: 1}
        - oneOf:
            - {weight: 10}
            - {weight: 4, do: [gain: {glass: 2}]}
            - {weight: 2, do: [gain: {gunpowder: 1}]}
            - {weight: 2, do: [gain: {radioactive-waste: 1}]}
            - {weight: 1, do: [gain: {brainz: 1}]}
            - {weight: 1, do: [gain: {jewels: 1}]}
