- id: first-freak
  tags: [mad-science]
  kind: achievement
  requires: {zombies: {that: {is: mutated}, atLeast: 1}}
  rules:
    - {id: reward, on: begins, do: [gain: {experience: 50}]}
- id: lab-coat
  tags: [mad-science]
  kind: achievement
  requires: {done: {mutate: {atLeast: 1}}}
  rules:
    - {id: reward, on: begins, do: [gain: {experience: 100, soul-essence: 1}]}
- id: twenty-experiments
  tags: [mad-science]
  kind: achievement
  requires: {done: {mutate: {atLeast: 20}}}
  rules:
    - {id: reward, on: begins, do: [gain: {experience: 500, soul-essence: 5}]}
- id: apex-predator
  tags: [mad-science]
  kind: achievement
  requires: {discovered: apex}
  rules:
    - {id: reward, on: begins, do: [gain: {experience: 300, soul-essence: 3}]}
- id: two-become-one
  tags: [mad-science]
  kind: achievement
  requires: {done: {fuse: {atLeast: 1}}}
  rules:
    - {id: reward, on: begins, do: [gain: {experience: 300, soul-essence: 2}]}
- id: fused-of-every-tier
  tags: [mad-science]
  kind: achievement
  requires:
    all:
      - {zombies: {that: {all: [{is: fused}, {is: rare}]}, atLeast: 1}}
      - {zombies: {that: {all: [{is: fused}, {is: epic}]}, atLeast: 1}}
      - {zombies: {that: {all: [{is: fused}, {is: legendary}]}, atLeast: 1}}
  rules:
    - {id: reward, on: begins, do: [gain: {experience: 1000, soul-essence: 10}]}
