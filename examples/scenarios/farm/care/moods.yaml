# Pats and meals cheer, and boredom, mess, holy things and loneliness sadden.
ruleset: farm
setup:
  quiet: true
  cleared: true
  resources: {brainz: 1, holy-water: 10}
  ground: {corpse: [[0, 0], [1, 0], [2, 0]]}
  zombies:
    - {as: pal, kind: shambler, personality: friendly, order: follow}
commands:
  - pet: pal
  - expect: {zombies.pal.happiness: 65}
  - pet: pal
  - expect: {rejected: already-so}
  - feed: pal
  - expect: {zombies.pal: {happiness: 75, mood: happy, attack: 12, health: 120}}
  - use: {rule: treat, on: pal}
  - expect: {zombies.pal: {happiness: 100, level: 2, attack: 12.6}}   # 10 x 1.2 x 1.05
  - sleep
  - expect: {zombies.pal.happiness: 50}   # - 20 boredom - 15 loneliness - 10 corpses - 5 holy water
