id: rival-dungeon-lord
description: Comes for a creature and a feature, and enthralls where others would kill.
weights: [{weight: 2, if: {day: {above: 90}}}]
leader: rival-lord
objectives: [steal-creature, steal-feature]
fate: enthralled
rules:
  - {id: bribe-the-rival, on: use, cost: {gold: 150}, do: [callOff]}
  - {id: negotiate, on: use, cost: {research: 50}, chance: 50%, cooldown: 2d, do: [callOff]}
  - id: rivals-research
    name: Rival's Research
    on: held
    while: {outcome: leader-fell}
    do: [{discover: dark}, {gain: {research: 100}}]
