- id: blood-moon
  description: A red night of fast crops, wild mutations, stronger zombies and richer plunder.
  duration: 8h
  rules:
    - {id: quickens, modify: {growth: 100%}}
    - {id: frenzy, multiply: {mutation: 2}}
    - {id: empowers, modify: {might: 15%}}
    - {id: blood-zombies, on: {after: harvest}, chance: 10%, do: [status: blood-variant]}
    - {id: chaos, to: {is: target}, multiply: {gains: 2}}
    - {id: panic, to: {is: human}, modify: {unitAttack: -10%}}
- id: radiation-storm
  description: Zombies mutate for a while and producers race, but rot quickens and lightning strikes.
  duration: [1d, 2d]
  rules:
    - {id: surges, on: start, do: [mutate: {from: [physical, ability], untilEnd: true}]}
    - {id: surplus, to: {is: producer}, multiply: {work: 2}}
    - {id: lightning-in-battle, modify: {traits: {lightning: 1}}}
    - {id: destabilises, multiply: {decay: 2}}
    - {id: green-lightning, on: {every: 6h}, to: {if: {not: {is: indoors}}}, count: 1, chance: 25%, do: [wound: 20%]}
- id: holy-light
  description: When it fades, it ruins an unripe crop that stands in the open.
  duration: 2h
  rules:
    - {id: purifies, on: end, to: {if: {not: {is: [indoors, ripe]}}}, count: 1, do: [status: purified]}
