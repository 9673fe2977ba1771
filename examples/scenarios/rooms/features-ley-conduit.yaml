# A Ley Conduit can be built only near a Nexus.
ruleset: dungeon
setup:
  quiet: true
  rooms:
    - {as: nexus, kind: ley-line-nexus, at: [14, 8]}
    - {as: near, kind: barracks, at: [14, 6]}
    - {as: far, kind: barracks, at: [2, 8]}
  hallways:
    - {from: altar, to: near}
    - {from: altar, to: far}
    - {from: altar, to: nexus}
commands:
  - install: {room: far, feature: ley-conduit}
  - expect: {rejected: locked}
  - install: {room: near, feature: ley-conduit}
  - wait: 4h
  - expect: {rooms.near.rates.flux: 2}
