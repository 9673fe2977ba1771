- id: horde-invasion
  description: Demons raid the farm by night, and their king can be challenged.
  duration: 4d
  rules:
    - {id: demons-come, on: {every: 2d}, at: 23h, do: [raid: demon-host]}
- {id: zombie-rush, description: For a short while you can throw a borrowed horde at an endless army., duration: 2d}
- id: mutation-mayhem
  description: Every crop mutates, but no mutation gained now outlasts the fun.
  duration: 3d
  rules:
    - {id: every-crop, modify: {mutation: 100%}}
    - {id: not-for-keeps, modify: {fleeting: 1}}
- id: survival-challenge
  description: A game of its own, in which the farm holds out for as many nights as it can.
  # It is begun by a setup that names this event.
  prize: true
  duration: 60d
  rules:
    - {id: nightfall, on: {every: 1d}, at: 23h, while: {done: {robbed: {atMost: 0}}}, do: [raid: night-wave]}
    - {id: everyone-fights, modify: {guard: 1}}
    - {id: another-night, on: {after: repel}, do: [gain: {nights-survived: 1}, event: survivors-bounty]}
