# Decorations cheer whoever is near, and a trough feeds them all.
ruleset: farm
setup:
  quiet: true
  cleared: true
  research: [automatic-feeders]
  resources: {meat: 30}
  time: {day: 1, hour: 22}
  buildings:
    - {as: trough, kind: feeding-trough, at: [0, 0]}
    - {kind: fire-pit, at: [10, 5]}
    - {kind: mysterious-idol, at: [11, 5]}
    - {kind: bone-orchard, at: [10, 7]}
    - {kind: green-torch, at: [0, 5]}
  zombies:
    - {as: bob, kind: shambler, order: follow, happiness: 20, personality: loyal}
    - {as: boss, kind: shambler, order: follow, mutations: [pack-leader, grave-nose], personality: loyal}
commands:
  - expect: {light: 82%}   # 100 - 70 night + 50 Dark Vision + 2
  - wait: 9h
  - expect: {zombies.bob.happiness: 45, buildings.trough.food: 18, resources.meat: 10, resources.bones: {atLeast: 12}}   # 20 + 2 + 10 + 3 + 5 + 5
