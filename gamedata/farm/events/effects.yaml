# What lingers after a rite, a potion, a weather or a threat.
- {id: liches-at-rest, duration: 3d}
- id: farsight
  duration: 12h
  rules:
    - {id: sees-every-foe, modify: {traits: {farsighted: 1}}}
    - {id: sees-far, modify: {light: 50%, forecast: 1, alert: 4}}
- id: toxic-soil
  duration: 18h
  rules:
    - {id: seeps-in, on: {after: plant}, to: {if: {not: {is: indoors}}}, do: [status: infused]}
- id: protection-racket
  duration: 10d
  rules:
    - {id: protection-tax, on: {every: 1d}, at: 6h, do: [gain: {dark-coins: 6, meat: 4, cloth: 1}]}
