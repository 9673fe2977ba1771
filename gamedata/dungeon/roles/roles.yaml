# Everyone in a room fights invaders who enter it. The role says how well, and how much work gets done.

- id: worker
  description: Works in full, and fights badly.
  rules:
    - {id: unready, modify: {damage: -50%}}

- id: defender
  description: Does no work, fights in full, and joins a fight next door.
  rules:
    - {id: under-arms, modify: {offDuty: true}}
    - {id: on-call, modify: {reinforces: +1}}

- id: guard
  description: Works and fights, both a little worse.
  rules:
    - {id: one-eye-on-the-door, modify: {aptitude: -20%}}
    - {id: one-hand-on-the-tools, modify: {damage: -20%}}

- id: patrol
  description: Walks a hallway, fights in the rooms along it, and lends them a hand in peacetime.
  requires: {is: hallway}
  patrols: true
  rules:
    - {id: on-the-beat, modify: {reinforces: +1}}
    - {id: passing-through, while: {is: multitasking}, stack: divided, modify: {aptitude: -50%}}
