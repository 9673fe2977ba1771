# A Dragon and a Demon Lord on one floor send an Orc berserk, and make a Treant root for good.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 500}
  rooms:
    - {as: vault, kind: treasure-vault, at: [14, 8]}
    - {as: mine, kind: crystal-mine, at: [2, 8]}
    - {as: yard, kind: training-grounds, at: [8, 14]}
  hallways:
    - {as: vault-way, from: altar, to: vault}
    - {as: mine-way, from: altar, to: mine}
    - {as: yard-way, from: altar, to: yard}
  inhabitants:
    - {as: wyrm, kind: dragon, room: vault}
    - {as: lord, kind: demon-lord, room: mine}
    - {as: oak, kind: ancient-treant}
    - {as: grok, kind: orc}
commands:
  - assign: {who: oak, to: yard}  # fear of 1 + 5 + 4 - 3
  - expect: {inhabitants.oak.scared: true, inhabitants.oak.statuses.deep-rooted.id: deep-rooted}
  - assign: {who: grok, to: yard}
  - expect: {inhabitants.grok.scared: true, resources.corruption: 7}  # 5 x (1 - 10% floor 1 + 50% Demon Lord)
  - wait: 1
