# Everyone in a room fights invaders who enter it. The role says how long it stays, and how much work gets done.

- id: worker
  description: Works in full. It fights if it is attacked, and runs once it is badly hurt.

- id: defender
  description: Does no work, and is counted into a fight next door unless it holds a hallway or stairs.
  rules:
    - {id: under-arms, modify: {offDuty: true}}
    - {id: on-call, while: {not: {room: {is: [hallway, stairs]}}}, modify: {reinforces: +1}}

- id: guard
  description: Works and fights, both a little worse, and stands its ground as a defender does.
  rules:
    - {id: one-eye-on-the-door, modify: {aptitude: -20%}}
    - {id: one-hand-on-the-tools, modify: {damage: -20%}}

- id: patrol
  description: Lies in wait in a hallway, and lends the rooms along it a hand in peacetime.
  requires: {is: hallway}
  patrols: true
  rules:
    - {id: passing-through, while: {is: multitasking}, stack: divided, modify: {aptitude: -50%}}
