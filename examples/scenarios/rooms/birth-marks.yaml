# What each blessing and mutation does.
ruleset: dungeon
setup:
  quiet: true
  rooms:
    - {as: mine, kind: crystal-mine, at: [14, 8]}
    - {as: pit, kind: crystal-mine, at: [2, 8]}
    - {as: shaft, kind: crystal-mine, at: [8, 2]}
    - {as: well, kind: soul-well, at: [8, 14]}
  hallways:
    - {from: altar, to: mine}
    - {from: altar, to: pit}
    - {from: altar, to: shaft}
    - {from: altar, to: well}
  inhabitants:
    - {as: keen, kind: turncoat, room: mine, statuses: [diligent, soothing]}
    - {as: odd, kind: turncoat, room: pit, statuses: [many-armed, ghastly]}
    - {as: runt, kind: turncoat, room: shaft, statuses: [stunted, corrupted-variant]}
    - {as: brave, kind: kobold, room: well, statuses: [stout-hearted]}
    - {as: ill, kind: turncoat, room: shaft, statuses: [sickly]}
commands:
  - expect:
      inhabitants.keen.efficiency: 1.1
      rooms.mine.fear: 0
      inhabitants.odd.efficiency: 1.25
      rooms.pit.fear: 2
      inhabitants.runt.efficiency: 0.85
      inhabitants.ill.efficiency: 0.8
  - expect: {rooms.shaft.rates.corruption: 0.225, inhabitants.brave.scared: false, rooms.well.fear: 3}
