id: training-grounds
description: Turns those assigned to it into fighters, one lesson at a time.
tier: 2
tags: [military]
shape: |
  XXX
  .X.
cost: {crystals: 60, gold: 30}
requires:
  altarLevel: {atLeast: 2}
  any: [{researched: military-training}, {reached: two-barracks}]
maxInhabitants: 4
baseFearLevel: 1

upgradePaths:
  - id: obstacle-course
    tier: 1
    description: Lessons that are hard to forget.
    rules:
      - {id: obstacle-course, modify: {production: +50%}}

  - id: sparring-rings
    tier: 1
    description: Space for another pair.
    maxInhabitants: 2

  - id: war-academy
    tier: 2
    description: One more lesson, for those who have had all the others.
    rules:
      - id: war-academy
        on: {work: 12h}
        to: {inhabitants: here, if: {stacks: {trained: {atLeast: 3}}, not: {is: champion}}, max: 1}
        do: [{status: champion}]

  - id: meditation-circle
    tier: 2
    description: Nobody is afraid while they are here.
    rules:
      - {id: meditation-circle, modify: {fearless: true}}

adjacencyBonuses:
  - id: passing-out
    on: {every: 1h}
    switch: on
    while: {some: {rooms: adjacent, is: barracks, if: {is: working}}}
    to:
      inhabitants: here
      if:
        stacks: {trained: {atLeast: 3}}
        any: [{is: champion}, {room: {not: {is: war-academy}}}]
    do: [{send: barracks}]

  - id: live-steel
    while: {some: {rooms: adjacent, is: dark-forge, if: {is: working}}}
    to: {inhabitants: here, is: armed}
    modify: {efficiency: +25%}

  - id: divine-blessing
    on: {work: 12h}
    while: {some: {rooms: adjacent, is: altar, if: {is: working}}}
    do: [{status: divine-blessing}]

rules:
  - id: training
    on: {work: 12h}
    to: {inhabitants: here, if: {stacks: {trained: {below: 3}}}, max: 1}
    do: [{status: trained}, {status: disciplined}]

  - id: daylight-drill
    while: {phase: day}
    modify: {production: +40%}

  - id: orcish-example
    on: {work: 12h}
    while: {some: {inhabitants: here, is: orc}}
    to: {inhabitants: here, if: {not: {is: [orc, battle-mad]}}}
    do: [{status: battle-mad}]

  - id: lessons-learned
    on: held
    do: [{status: lessons-learned}]
