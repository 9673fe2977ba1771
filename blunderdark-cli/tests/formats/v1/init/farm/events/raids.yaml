- id: uneasy-peace
  lasts: [4d 23h, 7d 23h]
  rules:
    - {id: scouts-are-seen, on: ends, do: [event: raid-warning]}
- id: raid-warning
  lasts: [1h, 1h]
  rules:
    - {id: alert, on: ends, do: [event: under-attack]}
    - {id: mob, on: ends, while: {level: {below: 12}}, do: [raid: angry-mob]}
    - {id: bandits, on: ends, while: {level: {atLeast: 12, below: 22}}, do: [raid: bandits]}
    - {id: hunters, on: ends, while: {level: {atLeast: 22}}, do: [oneOf: [{weight: 2, do: [raid: witch-hunters]}, {weight: 1, do: [raid: rival-necromancer]}]]}
- {id: under-attack, lasts: [1h, 1h]}
- id: alarm
  lasts: [3h, 3h]
  rules:
    - {id: to-arms, if: {is: [idle, following]}, modify: {guard: 1}}
- {id: army-at-rest, lasts: [1d, 1d]}
