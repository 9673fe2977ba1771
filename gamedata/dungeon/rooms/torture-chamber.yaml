id: torture-chamber
description: A spring of Corruption that nobody wants to work beside, and a use for prisoners.
tier: 2
tags: [dark, corrupting]
shape: |
  X.
  X.
  XX
cost: {crystals: 70, gold: 20, corruption: 30}
requires:
  altarLevel: {atLeast: 2}
  any: [{researched: blood-magic}, {reached: known-for-terror}]
limits: [{max: 1, perFloors: 1}]
maxInhabitants: 1
baseFearLevel: 4
produces: {corruption: 2/hour}

upgradePaths:
  - id: enhanced-implements
    tier: 1
    description: Best not described.
    rules:
      - {id: enhanced-implements, modify: {output: {corruption: +50%}}}

  - id: interrogation-mastery
    tier: 1
    description: The right questions, and someone to write down the answers.
    rules:
      - id: interrogate
        on: {craft: 12h}
        prisoner: true
        do: [{make: {research: 40}}]

  - id: mind-breaking
    tier: 2
    description: Turns a prisoner twice as often, in a third of the time.
    rules:
      - id: break-mind
        on: {craft: 1d}
        prisoner: true
        cost: {corruption: 10}
        chance: 60%
        do: [{spawn: turncoat}]

  - id: flesh-laboratory
    tier: 2
    description: What is learned on a prisoner is tried on the staff.
    rules:
      - id: vivisect
        on: {craft: 1d}
        prisoner: true
        to: {inhabitants: here, if: {not: {is: many-armed}}, max: 1}
        do: [{make: {research: 20}}, {status: many-armed}]

  - id: expansion
    extra: true
    description: Room for an apprentice.
    maxInhabitants: 1

adjacencyBonuses:
  - id: screams
    to: {rooms: adjacent}
    modify: {yields: {corruption: 3/hour}, fear: +1}

  - id: dark-research
    while: {some: {rooms: adjacent, is: shadow-library, if: {is: working}}}
    modify: {produces: {research: 1/hour}}

  - id: raise-prisoner
    on: {craft: 12h}
    while: {some: {rooms: adjacent, is: soul-well, if: {is: working}}}
    prisoner: true
    do: [{spawn: skeleton}]

rules:
  - id: convert
    on: {craft: 3d}
    prisoner: true
    chance: 30%
    do: [{spawn: turncoat}]

  - id: extract-information
    on: {craft: 12h}
    prisoner: true
    do: [{make: {corruption: 5}}, {status: informed}]

  - id: fresh-captives
    on: held
    do: [{status: fresh-captives}]

  - id: born-to-it
    while: {some: {inhabitants: here, is: [wraith, demonic]}}
    modify: {output: {corruption: +100%}}
