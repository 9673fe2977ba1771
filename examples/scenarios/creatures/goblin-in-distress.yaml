# A Scared Goblin cowers or panics, and a Hungry one slogs and snaps.
ruleset: dungeon
seed: 1
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 0}
  rooms:
    - {as: mine, kind: crystal-mine, at: [14, 8]}
    - {as: pit, kind: torture-chamber, at: [2, 8]}
  hallways:
    - {as: mine-way, from: altar, to: mine}
    - {as: pit-way, from: altar, to: pit}
  inhabitants:
    - {as: gob, kind: goblin}
    - {as: lean, kind: goblin, room: mine, unfed: 6}
commands:
  - expect: {inhabitants.lean.efficiency: 0.5, rooms.mine.fear: 2}
  - assign: {who: gob, to: pit}
  - expect:
      inhabitants.gob.scared: true
      inhabitants.gob.statuses.cowering.id: cowering
      inhabitants.gob.efficiency: 0
  - wait: 1h
  - expect: {inhabitants.gob.statuses.panicking.id: panicking, inhabitants.gob.efficiency: 1.5}
