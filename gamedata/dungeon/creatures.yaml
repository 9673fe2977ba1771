# What all inhabitants share.
living:
  extraWorker: +50%
  spareBeds: 4
  hungryAfter: 6h
  leavesAfter: 3d
  courage: [2, 3, 5]          # Tier 1, Tier 2, Unique
  fearSpreadsAt: 3
  role: worker

  rules:
    - id: fear-bonus            # invaders hesitate
      while: {fear: {atLeast: 3}}
      modify: {attack: +2}

    - id: terrain-bonus
      while: {room: {is: hallway}}
      modify: {damage: +20%}

    - id: numbers-advantage
      per: {inhabitants: here, others: true, max: 5}
      modify: {damage: +5%}

    # Whoever fights in an invasion that is held becomes a veteran.
    - {id: first-blood, on: round, while: {not: {is: blooded}}, do: [{status: blooded}]}
    # The dead, demons and Uniques never run, and nobody does under a Court of Terror.
    - id: lose-nerve
      name: Lost Nerve
      on: round
      while:
        any: [{is: worker, wounds: {above: 50}}, {wounds: {above: 80}}]
        not: {is: [undead, demonic, unique, temporary]}
        none: {rooms: dungeon, is: court-of-terror, if: {is: working}}
      chance: 50%
      do: [{status: fled}]
    - {id: retreat, on: use, while: {invasion: under-way, some: {rooms: here}, not: {is: temporary}}, do: [{status: fled}]}

    - id: fate
      name: Fate Decided
      on: defeat
      while: {not: {is: temporary}}
      do:
        - oneOf:
            - {weight: 2}       # killed
            - {weight: 2, do: [{status: fled}]}
            - {weight: 1, do: [{status: captive}]}

    - id: second-life
      on: death
      while: {some: {rooms: dungeon, is: phylactery, if: {is: working}}, not: {is: [lich, temporary]}}
      do: [{heal: 100%}, {status: risen}, {status: reforming}]

    - id: expedition
      on: use
      while:
        is: fighter
        none: {rooms: here}
        not: {any: [{is: temporary}, {invasion: under-way}]}
      cost: {gold: 10}
      do: [{status: on-expedition}]

    - id: feed-to-dragon
      on: use
      while: {not: {is: unique}, some: {inhabitants: dungeon, is: dragon, if: {is: hungry}}}
      do: [{status: devoured}]

    # A hybrid has its parents' traits, but not their ways of being Scared or Hungry.
    - {id: skittish-hybrid, while: {all: [{is: hybrid}, {is: scared}]}, modify: {aptitude: -30%}}
    - {id: famished-hybrid, while: {all: [{is: hybrid}, {is: hungry}]}, modify: {aptitude: -30%}}

fusion:
  room: {is: [spawning-pool, breeding-pits]}
  cost: {crystals: 50}
  time: 1d
  yields: {essence: 5}
  strength: 125%
