# A Scared Wraith drifts from room to room, and a starved one fades away.
# The Moss takes away the fear that the Mine would feed it with.
ruleset: dungeon
seed: 2
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 500}
  rooms:
    - {as: mine, kind: crystal-mine, at: [14, 8], features: [bioluminescent-moss]}
    - {as: deep, kind: crystal-mine, at: [2, 8]}
  hallways:
    - {as: mine-way, from: altar, to: mine}
    - {as: deep-way, from: altar, to: deep}
  inhabitants:
    - {as: shade, kind: wraith, room: mine, unfed: 20}
    - {as: wisp, kind: wraith, statuses: [terrified]}
commands:
  - expect: {inhabitants.shade.efficiency: 0.45}  # 0.9 x 0.5
  - wait: 5h
  - expect: {inhabitants.wisp.room: deep}
  - wait: 40h
  - expect: {inhabitants.shade: null}
