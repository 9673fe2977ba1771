# A Scared Dragon brings down two rooms and leaves.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 500}
  rooms:
    - {as: vault, kind: treasure-vault, at: [14, 8]}
    - {as: mine, kind: crystal-mine, at: [2, 8]}
  hallways:
    - {as: vault-way, from: altar, to: vault}
    - {as: mine-way, from: altar, to: mine}
  inhabitants:
    - {as: wyrm, kind: dragon, room: vault, statuses: [terrified]}
commands:
  - wait: 7h
  - expect: {inhabitants.wyrm: null, rooms.vault: null, rooms.mine: null}
