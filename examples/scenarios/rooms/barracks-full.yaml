# A full Barracks lifts the whole dungeon, and its Infirmary cuts a fright short.
ruleset: dungeon
setup:
  quiet: true
  rooms:
    - {as: beds, kind: barracks, at: [14, 8], upgrades: [armory, infirmary]}
    - {as: mine, kind: crystal-mine, at: [2, 8]}
  hallways:
    - {from: altar, to: beds}
    - {from: altar, to: mine}
  inhabitants:
    - {as: miner, kind: turncoat, room: mine}
    - {as: ann, kind: turncoat, room: beds, statuses: [terrified]}
    - {as: bob, kind: turncoat, room: beds}
commands:
  - assign: {who: goblin-1, to: beds}
  - assign: {who: goblin-2, to: beds}
  - assign: {who: kobold-1, to: beds}
  - expect: {rooms.mine.rates.crystals: 6, rooms.beds.fear: 0, inhabitants.ann.scared: true}
  - assign: {who: kobold-2, to: beds}
  - expect: {rooms.mine.rates.crystals: 6.3}
  - wait: 1h
  - expect: {inhabitants.ann.scared: false}
