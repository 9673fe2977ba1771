- id: blood-moon
  lasts: [8h, 8h]
  rules:
    - {id: quickens, modify: {growth: 100%}}
    - {id: frenzy, multiply: {mutation: 2}}
    - {id: empowers, modify: {might: 15%}}
    - {id: blood-zombies, on: {after: harvest}, chance: 10%, do: [status: blood-variant]}
    - {id: chaos, if: {is: target}, multiply: {gains: 2}}
    - {id: panic, if: {is: human}, modify: {unitAttack: -10%}}
- id: radiation-storm
  lasts: [1d, 2d]
  rules:
    - {id: surges, on: begins, do: [mutate: {from: [physical, ability], lasts: 2d}]}
    - {id: surplus, if: {is: producer}, multiply: {work: 2}}
    - {id: destabilises, multiply: {decay: 2}}
    - {id: green-lightning, on: {every: 6h}, if: {not: {is: indoors}}, count: 1, chance: 25%, do: [wound: 20%]}
- id: holy-light
  lasts: [2h, 2h]
  rules:
    - {id: purifies, on: ends, if: {not: {is: [indoors, ripe]}}, count: 1, do: [status: purified]}
