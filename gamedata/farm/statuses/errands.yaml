- id: fetching-wood
  tags: [errand]
  of: zombie
  duration: 4h
  away: true
  rules:
    - {id: haul, on: end, do: [gain: {rotten-wood: 5}]}
- id: fetching-bones
  tags: [errand]
  of: zombie
  duration: 4h
  away: true
  rules:
    - {id: haul, on: end, do: [gain: {bones: 4, stone: 2}]}
- id: foraging
  tags: [errand]
  of: zombie
  duration: 4h
  away: true
  rules:
    - {id: haul, on: end, do: [gain: {meat: 4, straw: 2, herbs: 1}]}
- id: salvaging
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
