- id: first-freak
  tags: [mad-science]
  kind: achievement
  when: {zombies: {is: mutated, atLeast: 1}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 50}]}
- id: lab-coat
  tags: [mad-science]
  kind: achievement
  when: {done: {mutate: {atLeast: 1}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 100, soul-essence: 1}]}
- id: twenty-experiments
  tags: [mad-science]
  kind: achievement
  when: {done: {mutate: {atLeast: 20}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 500, soul-essence: 5}]}
- id: apex-predator
  tags: [mad-science]
  kind: achievement
  when: {discovered: apex}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 300, soul-essence: 3}]}
- id: two-become-one
  tags: [mad-science]
  kind: achievement
  when: {done: {fuse: {atLeast: 1}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 300, soul-essence: 2}]}
- id: fused-of-every-tier
  tags: [mad-science]
  kind: achievement
  when:
    all:
      - {zombies: {if: {all: [{is: fused}, {is: rare}]}, atLeast: 1}}
      - {zombies: {if: {all: [{is: fused}, {is: epic}]}, atLeast: 1}}
      - {zombies: {if: {all: [{is: fused}, {is: legendary}]}, atLeast: 1}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 1000, soul-essence: 10}]}
