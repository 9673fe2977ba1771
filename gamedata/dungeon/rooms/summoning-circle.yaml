id: summoning-circle
description: A thin place between worlds. Most of what is called through it stays for three days.
tier: 2
tags: [dark, magic]
shape: |
  X.
  X.
  XX
cost: {crystals: 50, flux: 100, corruption: 20}
requires: {altarLevel: {atLeast: 2}, researched: planar-studies}
limit: 2
cooldown: 7d
maxInhabitants: 1
baseFearLevel: 3

upgradePaths:
  - id: binding-runes
    tier: 1
    description: What is summoned stays twice as long.
    rules:
      - id: binding-runes
        on: spawn
        to: {inhabitants: newborn, is: summoned}
        do: [{cure: summoned}, {status: bound}]

  - id: planar-rift
    tier: 1
    description: Wide enough for something rare to come through for good.
    rules:
      - id: summon-rare
        on: {craft: 1d}
        cost: {flux: 60, essence: 10}
        do: [{spawn: rare}]

  - id: grand-summoning
    tier: 2
    description: Strong enough to borrow a Beholder, or to hold a Demon Lord.
    rules:
      - id: summon-beholder
        on: {craft: 1d}
        while: {none: {inhabitants: dungeon, is: beholder}}
        cost: {flux: 100, essence: 25}
        do: [{summon: {kind: beholder, with: summoned}}]

  - id: soul-bargains
    tier: 2
    description: Essence hires a Death Knight.
    rules:
      - id: soul-bargain
        on: {craft: 2h}
        cost: {essence: 10}
        do: [{summon: {kind: death-knight, with: summoned}}]

  - id: expansion
    extra: true
    description: A place for a second voice.
    maxInhabitants: 1

adjacencyBonuses:
  - id: summon-wraith           # from the books next door
    on: {craft: 2h}
    while: {some: {rooms: adjacent, is: shadow-library, if: {is: working}}}
    cost: {flux: 20}
    do: [{summon: {kind: wraith, with: summoned}}]

  - id: souls-to-spare
    while: {some: {rooms: adjacent, is: soul-well, if: {is: working}}}
    modify: {craftCost: -30%}

  - id: free-summon
    on: use
    while: {some: {rooms: adjacent, is: ley-line-nexus, if: {is: working}}}
    cooldown: 1d
    do:
      - oneOf:
          - do: [{summon: {kind: summoned-elemental, with: summoned}}]
          - do: [{summon: {kind: demon, with: summoned}}]
          - do: [{summon: {kind: familiar, with: summoned}}]

  - id: unwatched
    on: spawn
    while: {none: {rooms: adjacent}}
    chance: 50%
    to: {inhabitants: newborn}
    do: [{status: corrupted-variant}]

rules:
  - id: summon-elemental
    on: {craft: 2h}
    cost: {flux: 15}
    do: [{summon: {kind: summoned-elemental, with: summoned}}]
  - id: summon-frost-elemental
    on: {craft: 2h}
    cost: {flux: 15}
    do: [{summon: {kind: frost-elemental, with: summoned}}]

  - id: summon-demon
    on: {craft: 2h}
    cost: {flux: 20, corruption: 5}
    do: [{summon: {kind: demon, with: summoned}}]

  - id: summon-familiar
    on: {craft: 2h}
    cost: {flux: 10}
    do: [{summon: {kind: familiar, with: summoned}}]

  - id: seal-portals            # safe, and slow
    switch: off
    modify: {sealed: true, production: -50%}
