- id: tactical-genius
  description: Under your command, every zombie hits a little harder.
  ranks: 5
  cost: {skill-points: 1}
  rules:
    - {id: command, modify: {attack: 2%}}
- id: quick-deployment
  description: Your zombies take the field sooner.
  ranks: 5
  cost: {skill-points: 1}
  rules:
    - {id: sooner, modify: {headStart: 1}}
- id: rallying-cry
  description: A shout that makes the horde briefly faster and fiercer, and more so with each rank.
  ranks: 3
  cost: {skill-points: 1}
  rules:
    - {id: louder, to: {is: rallying-cry}, modify: {potency: 1}}
- id: berserker-horde
  description: The worse your zombies are wounded, the harder they hit.
  ranks: 5
  cost: {skill-points: 1}
  rules:
    - {id: fury, modify: {traits: {fury: 1}}}
- id: fortitude
  description: Your zombies take less harm from anything shot at them.
  ranks: 5
  cost: {skill-points: 1}
  rules:
    - {id: endures, modify: {traits: {fortitude: 1}}}
- id: army-of-the-dead
  name: Army of the Dead
  description: The fallen may survive a battle after all, though the power must then rest.
  ranks: 1
  requires: {level: {atLeast: 30}, learnt: berserker-horde}
  cost: {skill-points: 5}
  rules:
    - {id: rises, while: {not: {event: army-at-rest}}, modify: {reprieve: 30%}}
    - {id: once-a-day, on: {after: revive}, do: [event: army-at-rest]}
