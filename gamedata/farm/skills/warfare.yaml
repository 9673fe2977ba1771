- id: tactical-genius
  ranks: 5
  cost: {skill-points: 1}
  rules:
    - {id: command, modify: {attack: 2%}}
- id: quick-deployment
  ranks: 5
  cost: {skill-points: 1}
  rules:
    - {id: sooner, modify: {headStart: 1}}
- id: rallying-cry
  ranks: 3
  cost: {skill-points: 1}
  rules:
    - {id: louder, to: {is: rallying-cry}, modify: {potency: 1}}
- id: berserker-horde
  ranks: 5
  cost: {skill-points: 1}
  rules:
    - {id: fury, modify: {traits: {fury: 1}}}
- id: fortitude
  ranks: 5
  cost: {skill-points: 1}
  rules:
    - {id: endures, modify: {traits: {fortitude: 1}}}
- id: army-of-the-dead
  name: Army of the Dead
  ranks: 1
  requires: {level: {atLeast: 30}, learnt: berserker-horde}
  cost: {skill-points: 5}
  rules:
    - {id: rises, while: {not: {event: army-at-rest}}, modify: {reprieve: 30%}}
    - {id: once-a-day, on: {after: revive}, do: [event: army-at-rest]}
