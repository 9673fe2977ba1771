id: wraith
description: A cold scholar that walks through walls, and is at its best by night.
tier: 2
tags: [uncommon, tier-two, rare, undead, dark, evil, magic, fighter, inappetent]
cost: {flux: 20, corruption: 10, essence: 5}
requires: {some: {rooms: dungeon, is: greater-monument, if: {is: working}}}
combat: {health: 25, attack: 12, defense: 2, speed: 8}
diet:
  needs:                        # any fear besides the 2 that it brings does as well as Corruption
    any: [{stock: {corruption: {above: 0}}}, {fear: {atLeast: 3}}]

rules:
  - {id: fearless, modify: {fearless: true}}
  - {id: terrifying, modify: {fear: +2}}
  - {id: intangible, modify: {intangible: true}}
  - {id: insubstantial, modify: {evasion: +50%}}
  - {id: walks-anywhere, while: {is: patrol}, modify: {reinforces: +1}}
  - {id: wail, on: round, chance: 25%, do: [{demoralize: 5}]}

  - {id: scholar, while: {room: {is: shadow-library}}, modify: {efficiency: +20%}}
  - {id: forbidden-reading, while: {room: {is: shadow-library}}, modify: {efficiency: +40%}}
  - {id: reads-safely, while: {room: {is: forbidden-tomes}}, modify: {output: {corruption: -1000%}}}

  - {id: soul-herder, while: {room: {is: soul-well}}, modify: {efficiency: +30%}}

  - id: soul-harvest
    on: {every: 1d}
    while: {is: working, room: {is: soul-well}}
    do:
      - oneOf:
          - {if: {pace: brisk}, do: [{make: {essence: 2}}]}
          - {if: {not: {pace: brisk}}, do: [{make: {essence: 0.2}}]}

  # These replace the figures for other undead.
  - {id: night-walker, while: {phase: night}, stack: undead-hours, modify: {efficiency: +60%}}
  - {id: dusk-walker, while: {phase: twilight}, stack: undead-hours, modify: {efficiency: +25%}}

# Only an event can scare it.
whenScared:
  - {id: phase-shift, on: {every: 1h}, chance: 50%, do: [wander]}

whenHungry:
  - {id: fading, modify: {efficiency: -50%}}

  - id: fade-away
    on: {every: 1h}
    while: {unfedHours: {atLeast: 24}}
    chance: 10%
    do: [vanish]
