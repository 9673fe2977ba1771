- id: first-season
  description: You have seen a season out.
  tags: [survivor]
  kind: achievement
  when: {day: {atLeast: 16}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 50, dark-coins: 100}]}
- id: first-year
  description: The farm has come round to spring again.
  tags: [survivor]
  kind: achievement
  when: {day: {atLeast: 61}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 300, soul-essence: 3}]}
- id: adept
  description: You are no longer a beginner at necromancy.
  tags: [survivor]
  kind: achievement
  when: {level: {atLeast: 10}}
  rules:
    - {id: reward, on: start, do: [gain: {soul-essence: 2}]}
- id: master
  description: Few can teach you anything about the dead.
  tags: [survivor]
  kind: achievement
  when: {level: {atLeast: 30}}
  rules:
    - {id: reward, on: start, do: [gain: {soul-essence: 10}]}
- id: dread-lord
  description: You are great enough to give it all up and begin again.
  tags: [survivor]
  kind: achievement
  when: {level: {atLeast: 50}}
  rules:
    - {id: reward, on: start, do: [gain: {soul-essence: 25}]}
- id: the-whole-story
  description: You have followed the tale to its end.
  tags: [survivor]
  kind: achievement
  when: {every: story}
  rules:
    - {id: reward, on: start, do: [gain: {soul-essence: 10}]}
- id: begun-again
  description: You have started afresh, and the richer for it.
  tags: [survivor]
  kind: achievement
  when: {done: {prestige: {atLeast: 1}}}
  rules:
    - {id: reward, on: start, do: [gain: {soul-essence: 10}]}
