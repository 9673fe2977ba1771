# One Kobold in a mine beside the Altar makes exactly 5 x 1.2 x (1 + 0.2 + 0.1) = 7.8 Crystals each hour of daylight.
ruleset: dungeon
seed: 7
setup:
  quiet: true
  time: {day: 1, hour: 8}
  resources: {crystals: 0}
  rooms:
    - {as: mine, kind: crystal-mine, floor: 1, at: [11, 8]}
  inhabitants:
    - {as: kip, kind: kobold}
commands:
  - connect: [mine, altar]
  - assign: {who: kip, to: mine}
  - wait: 1h
  - expect: {resources.crystals: 7.8}
  - wait: 9h
  - expect: {resources.crystals: 78}
  - demolish: mine
  - expect: {rejected: still-staffed}
