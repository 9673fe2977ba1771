# Geothermal Vents need depth or a volcano, and suit fire better than ice.
ruleset: dungeon
setup:
  quiet: true
  resources: {food: 500, corruption: 10}
  floors: [[], [volcanic]]
  rooms:
    - {as: top, kind: crystal-mine, at: [14, 8]}
    - {as: deep, kind: crystal-mine, at: [8, 8], floor: 2}
  hallways:
    - {from: altar, to: top}
  links:
    - {kind: stairs, from: altar, to: deep}
  inhabitants:
    - {as: ann, kind: turncoat, room: deep}
    - {as: frost, kind: frost-elemental}
    - {as: fiend, kind: demon}
commands:
  - install: {room: top, feature: geothermal-vents}
  - expect: {rejected: locked}
  - install: {room: deep, feature: geothermal-vents}
  - wait: 4h
  - expect: {rooms.deep.rates.crystals: 6.75}  # 5 x (1 + 20% pure + 15%)
  - unassign: ann
  - assign: {who: frost, to: deep}
  - assign: {who: fiend, to: deep}
  # Ice has -20%. Fire has +30% for the volcano and +30% for the Vents.
  - expect: {inhabitants.frost.efficiency: 0.8, inhabitants.fiend.efficiency: 1.6}
