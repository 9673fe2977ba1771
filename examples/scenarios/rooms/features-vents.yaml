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
    - {as: shade, kind: wraith}
    - {as: fiend, kind: demon}
commands:
  - install: {room: top, feature: geothermal-vents}
  - expect: {rejected: locked}
  - install: {room: deep, feature: geothermal-vents}
  - wait: 4h
  - expect: {rooms.deep.rates.crystals: 6.75}  # 5 x (1 + 20% pure + 15%)
  - unassign: ann
  - assign: {who: shade, to: deep}
  - assign: {who: fiend, to: deep}
  # -10% by day - 20%; 30% volcano + 30%
  - expect: {inhabitants.shade.efficiency: 0.7, inhabitants.fiend.efficiency: 1.6}
