# The 12 tiles of long-hallway.yaml take the same four turns when they are laid as three reinforced hallways.
# A hallway must lead somewhere, so two side rooms end the first two, and are then walled off.
version: 2
ruleset: dungeon
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  invasion: {kind: raid, entry: surface-entrance, party: [paladin], in: 1d}
  resources: {crystals: 500}
  rooms:
    - {as: gate, kind: barracks, at: [16, 2]}
    - {as: side, kind: barracks, at: [12, 6]}
    - {as: nook, kind: barracks, at: [16, 9]}
commands:
  - hallway: {from: gate, to: side, as: first, path: [[17, 3], [16, 3], [16, 4], [16, 5], [16, 6]]}
  - hallway: {from: first, to: nook, as: second, path: [[16, 7], [16, 8]]}
  - hallway: {from: second, to: altar, as: third, path: [[15, 8], [14, 8], [13, 8], [12, 8], [11, 8]]}
  - wait: 12h
  - disconnect: [first, side]
  - disconnect: [second, nook]
  - install: {room: first, feature: reinforced-walls}
  - install: {room: second, feature: reinforced-walls}
  - install: {room: third, feature: reinforced-walls}
  - wait: 12h
  - wait: 5
  - expect: {invasion.party.0.room: third}
  - wait: 1
  - expect: {invasion.party.0.room: altar}
