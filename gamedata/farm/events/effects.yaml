# What lingers after a rite, a potion, a weather or a threat.
- {id: liches-at-rest, description: "Your Liches have just brought back the fallen, and cannot do so again for a while.", duration: 3d}
- id: farsight
  description: You see raiders and weather coming, and your zombies strike truer.
  duration: 12h
  rules:
    - {id: sees-every-foe, modify: {traits: {farsighted: 1}}}
    - {id: sees-far, modify: {light: 50%, forecast: 1, alert: 4}}
- id: toxic-soil
  description: After Toxic Rain, crops planted in the open are likelier to mutate.
  duration: 18h
  rules:
    - {id: seeps-in, on: {after: plant}, to: {if: {not: {is: indoors}}}, do: [status: infused]}
- id: protection-racket
  description: The Survivor Camp pays you daily for not being attacked.
  duration: 10d
  rules:
    - {id: protection-tax, on: {every: 1d}, at: 6h, do: [gain: {dark-coins: 6, meat: 4, cloth: 1}]}
