# What inhabitants do to themselves and to each other.

- id: mutated
  of: inhabitant
  tags: [mutant]
  rules:
    - {id: mutated, modify: {efficiency: +10%, appetite: +25%}}
    - {id: claws, modify: {attack: +2}}

- id: on-expedition
  description: Out in the hunting grounds.
  of: inhabitant
  away: true
  duration: 3d
  rules:
    - id: homecoming
      on: end
      to: {inhabitants: dungeon, is: [orc, dragon]}
      do:
        - oneOf:
            - {weight: 5, if: {pace: brisk}, do: [{gain: {food: 120}}, {status: fresh-meat}]}
            - {weight: 2, if: {pace: brisk}, do: [{gain: {gold: 40}}]}
            - {weight: 1, if: {pace: brisk}, do: [{gain: {essence: 5, research: 20}}]}
            - {weight: 5, if: {not: {pace: brisk}}, do: [{gain: {food: 25}}, {status: fresh-meat}]}
            - {weight: 2, if: {not: {pace: brisk}}, do: [{gain: {gold: 20}}]}
            - {weight: 1, if: {not: {pace: brisk}}, do: [{gain: {essence: 2, research: 10}}]}
            - {weight: 2}

- id: fresh-meat
  description: Has had its favourite food.
  of: inhabitant
  duration: 5d
  rules:
    - {id: fresh-meat, modify: {loyalty: +10%}}
- id: conjured
  description: Called up for one fight.
  of: inhabitant
  bedless: true
  duration: 30m
  tags: [temporary]
  rules:
    - {id: dispelled, on: end, do: [vanish]}

# A Skeleton's trades
- id: bone-miner
  of: inhabitant
  tags: [schooled]
  rules:
    - {id: bone-miner, while: {room: {is: mining}}, modify: {efficiency: +20%}}

- id: bone-scribe
  of: inhabitant
  tags: [schooled]
  rules:
    - {id: bone-scribe, while: {room: {is: shadow-library}}, modify: {efficiency: +20%}}

- id: bone-soldier
  of: inhabitant
  tags: [schooled]
  rules:
    - {id: bone-soldier, modify: {attack: +2}}

# From a Lich
- id: written-out
  description: Has just finished a spell book.
  of: inhabitant
  duration: 10d

- id: shielded
  of: inhabitant
  duration: 3m
  rules:
    - {id: shielded, modify: {defense: +2}}

- id: drained
  of: inhabitant
  duration: 1d
  rules:
    - {id: drained, modify: {efficiency: -20%}}

# From an Orc
- id: bruised
  of: inhabitant
  duration: 6h
  rules:
    - {id: bruised, modify: {efficiency: -20%}}

- id: orcish-weapon
  of: inhabitant
  rules:
    - {id: orcish-weapon, modify: {attack: +4}}
    - {id: shatters, on: round, chance: 20%, do: [{cure: orcish-weapon}]}

# From Medusa
- id: stone-warrior
  of: inhabitant
  rules:
    - {id: stone-warrior, modify: {defense: +3, health: +20%, speed: -1}}

# The Dragon and the Demon Lord
- id: appeased
  description: Has had the day's tribute.
  of: inhabitant
  duration: 1d

- id: devoured
  of: inhabitant
  duration: 1h
  rules:
    - id: a-meal                # rules are tried in the order of their ids, and this must come first
      on: start
      to: {inhabitants: dungeon, is: [dragon, demon-lord], if: {is: hungry}, max: 1}
      do: [feed]
    - {id: swallowed, on: start, do: [remove]}

- id: rampaging
  of: inhabitant
  duration: 1m
  rules:
    - id: wreckage
      on: start
      to: {rooms: floor, if: {not: {is: altar}}, max: 2, random: true}
      do: [collapse]
    - {id: takes-wing, on: end, do: [vanish]}

# From a Beholder
- id: magic-amplified
  of: room
  duration: 12h
  rules:
    - {id: magic-amplified, modify: {production: +100%}}

- id: magic-inverted
  of: room
  duration: 12h
  rules:
    - {id: magic-inverted, modify: {production: -75%}}

# A room is sacked only once its defenders are gone, so these outlast the Beholder and the Stone Elemental.
- id: eye-locked
  of: room
  duration: 12h
  rules:
    - {id: eye-locked, modify: {secure: true}}

- id: hardened-walls
  of: room
  duration: 12h
  rules:
    - {id: hardened-walls, modify: {toughness: +50%}}

# The Ancient Treant
- id: sapling
  description: Has half its power.
  of: inhabitant
  duration: 10d

- id: deep-rooted
  description: Nothing can drive it from its room any more.
  of: inhabitant
  rules:
    - {id: deep-rooted, modify: {loyalty: +100%}}
