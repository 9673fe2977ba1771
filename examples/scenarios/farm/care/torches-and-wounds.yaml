# Green torches content a zombie. Bad wounds sadden it, and take away the strength that happiness gives.
ruleset: farm
setup:
  quiet: true
  cleared: true
  time: {day: 1, hour: 4}
  buildings: [{kind: green-torch, at: [10, 5]}, {kind: green-torch, at: [11, 5]}]
  zombies:
    - {as: whole, kind: skeleton-warrior, order: follow, personality: loyal}
    - {as: hurt, kind: skeleton-warrior, order: follow, happiness: 100, wounds: 90%, personality: loyal}
commands:
  - expect: {zombies.hurt.attack: 13}
  - wait: 1h
  - expect: {zombies.hurt.happiness: 90, zombies.whole.happiness: 50}   # 10 for the wounds
  - wait: 2h
  - expect: {zombies.whole.happiness: 63}   # 10 for its meal of nothing, and 3 for any number of torches
