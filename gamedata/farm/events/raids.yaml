- id: uneasy-peace
  duration: [4d 23h, 7d 23h]
  rules:
    - {id: scouts-are-seen, on: end, do: [event: raid-warning]}
- id: raid-warning
  duration: 1h
  rules:
    - {id: alert, on: end, do: [event: under-attack]}
    - {id: mob, on: end, while: {level: {below: 12}}, do: [raid: angry-mob]}
    - {id: bandits, on: end, while: {level: {atLeast: 12, below: 22}}, do: [raid: bandits]}
    - {id: hunters, on: end, while: {level: {atLeast: 22}}, do: [oneOf: [{weight: 2, do: [raid: witch-hunters]}, {weight: 1, do: [raid: rival-necromancer]}]]}
- {id: under-attack, duration: 1h}
- id: alarm
  duration: 3h
  rules:
    - {id: to-arms, to: {is: [idle, following]}, modify: {guard: 1}}
- {id: army-at-rest, duration: 1d}
