- id: not-today
  tags: [defender]
  kind: achievement
  when: {done: {repel: {atLeast: 1}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 30}]}
- id: ten-raids
  tags: [defender]
  kind: achievement
  when: {done: {repel: {atLeast: 10}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 300, soul-essence: 3}]}
- id: trapmaster
  tags: [defender]
  kind: achievement
  when: {done: {trap: {atLeast: 50}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 400, soul-essence: 3}]}
- id: thirty-quiet-days
  tags: [defender]
  kind: achievement
  when: {stock: {days-unrobbed: {atLeast: 30}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 200, soul-essence: 2}]}
- id: the-undying
  tags: [defender]
  kind: achievement
  when: {stock: {days-unrobbed: {atLeast: 100}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 500, soul-essence: 5}]}
