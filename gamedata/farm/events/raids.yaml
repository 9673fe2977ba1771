- id: uneasy-peace
  description: The quiet between raids, and a good time to mend the walls.
  duration: [4d 23h, 7d 23h]
  rules:
    - {id: scouts-are-seen, on: end, do: [event: raid-warning]}
- id: raid-warning
  description: Raiders have been sighted, and your zombies hurry to their posts.
  duration: 1h
  rules:
    - {id: alert, modify: {pace: 50%}}   # Zombies hurry to their posts.
    - {id: mob, on: end, while: {level: {below: 12}}, do: [raid: angry-mob]}
    - {id: bandits, on: end, while: {level: {atLeast: 12, below: 22}}, do: [raid: bandits]}
    - {id: hunters, on: end, while: {level: {atLeast: 22, below: 34}}, do: [oneOf: [{weight: 2, do: [raid: witch-hunters]}, {weight: 1, do: [raid: rival-necromancer]}]]}
    - {id: crusade, on: end, while: {level: {atLeast: 34}}, do: [raid: crusaders]}
# Rules see this as under way while a raid on the farm is set up, and at no other time.
- {id: under-attack, description: "Raiders are on the farm, and your defences are being put to the test.", duration: 1h}
- id: alarm
  description: The bell has rung, so idle and following zombies will fight any raid.
  duration: 3h
  rules:
    - {id: to-arms, to: {is: [idle, following]}, modify: {guard: 1}}
- {id: army-at-rest, description: "The Army of the Dead has saved the fallen, and must rest before it does so again.", duration: 1d}
