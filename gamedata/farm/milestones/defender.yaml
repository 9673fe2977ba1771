- id: not-today
  description: Raiders came, and left with nothing.
  tags: [defender]
  kind: achievement
  when: {done: {repel: {atLeast: 1}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 30}]}
- id: ten-raids
  description: Seeing off raiders has become a chore like any other.
  tags: [defender]
  kind: achievement
  when: {done: {repel: {atLeast: 10}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 300, soul-essence: 3}]}
- id: trapmaster
  description: Your traps have earned their keep.
  tags: [defender]
  kind: achievement
  when: {done: {trap: {atLeast: 50}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 400, soul-essence: 3}]}
- id: thirty-quiet-days
  description: Nobody has robbed you for a good while.
  tags: [defender]
  kind: achievement
  when: {stock: {days-unrobbed: {atLeast: 30}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 200, soul-essence: 2}]}
- id: the-undying
  description: Nobody can remember when your farm was last robbed.
  tags: [defender]
  kind: achievement
  when: {stock: {days-unrobbed: {atLeast: 100}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 500, soul-essence: 5}]}
