- id: first-freak
  description: One of your zombies is not like the others.
  tags: [mad-science]
  kind: achievement
  when: {zombies: {is: mutated, atLeast: 1}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 50}]}
- id: lab-coat
  description: You have mutated a zombie on purpose.
  tags: [mad-science]
  kind: achievement
  when: {done: {mutate: {atLeast: 1}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 100, soul-essence: 1}]}
- id: twenty-experiments
  description: The Mutation Lab has seldom been idle.
  tags: [mad-science]
  kind: achievement
  when: {done: {mutate: {atLeast: 20}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 500, soul-essence: 5}]}
- id: apex-predator
  description: You have seen what the Apex mutation can do.
  tags: [mad-science]
  kind: achievement
  when: {discovered: apex}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 300, soul-essence: 3}]}
- id: two-become-one
  description: Your first fusion is on its feet.
  tags: [mad-science]
  kind: achievement
  when: {done: {fuse: {atLeast: 1}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 300, soul-essence: 2}]}
- id: fused-of-every-tier
  description: Your fusions run from the rare to the legendary.
  tags: [mad-science]
  kind: achievement
  when:
    all:
      - {zombies: {if: {all: [{is: fused}, {is: rare}]}, atLeast: 1}}
      - {zombies: {if: {all: [{is: fused}, {is: epic}]}, atLeast: 1}}
      - {zombies: {if: {all: [{is: fused}, {is: legendary}]}, atLeast: 1}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 1000, soul-essence: 10}]}
