- id: first-season
  tags: [survivor]
  kind: achievement
  when: {day: {atLeast: 16}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 50, dark-coins: 100}]}
- id: first-year
  tags: [survivor]
  kind: achievement
  when: {day: {atLeast: 61}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 300, soul-essence: 3}]}
- id: adept
  tags: [survivor]
  kind: achievement
  when: {level: {atLeast: 10}}
  rules:
    - {id: reward, on: start, do: [gain: {soul-essence: 2}]}
- id: master
  tags: [survivor]
  kind: achievement
  when: {level: {atLeast: 30}}
  rules:
    - {id: reward, on: start, do: [gain: {soul-essence: 10}]}
- id: dread-lord
  tags: [survivor]
  kind: achievement
  when: {level: {atLeast: 50}}
  rules:
    - {id: reward, on: start, do: [gain: {soul-essence: 25}]}
- id: the-whole-story
  tags: [survivor]
  kind: achievement
  when: {every: story}
  rules:
    - {id: reward, on: start, do: [gain: {soul-essence: 10}]}
- id: begun-again
  tags: [survivor]
  kind: achievement
  when: {done: {prestige: {atLeast: 1}}}
  rules:
    - {id: reward, on: start, do: [gain: {soul-essence: 10}]}
