- id: first-season
  tags: [survivor]
  kind: achievement
  requires: {day: {atLeast: 16}}
  rules:
    - {id: reward, on: begins, do: [gain: {experience: 50, dark-coins: 100}]}
- id: first-year
  tags: [survivor]
  kind: achievement
  requires: {day: {atLeast: 61}}
  rules:
    - {id: reward, on: begins, do: [gain: {experience: 300, soul-essence: 3}]}
- id: adept
  tags: [survivor]
  kind: achievement
  requires: {level: {atLeast: 10}}
  rules:
    - {id: reward, on: begins, do: [gain: {soul-essence: 2}]}
- id: master
  tags: [survivor]
  kind: achievement
  requires: {level: {atLeast: 30}}
  rules:
    - {id: reward, on: begins, do: [gain: {soul-essence: 10}]}
- id: dread-lord
  tags: [survivor]
  kind: achievement
  requires: {level: {atLeast: 50}}
  rules:
    - {id: reward, on: begins, do: [gain: {soul-essence: 25}]}
- id: the-whole-story
  tags: [survivor]
  kind: achievement
  requires: {every: story}
  rules:
    - {id: reward, on: begins, do: [gain: {soul-essence: 10}]}
- id: begun-again
  tags: [survivor]
  kind: achievement
  requires: {done: {prestige: {atLeast: 1}}}
  rules:
    - {id: reward, on: begins, do: [gain: {soul-essence: 10}]}
