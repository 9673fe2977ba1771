# Below half its health an Orc doubles its Attack and drops its guard. Orcish weapons don't last.
ruleset: dungeon
seed: 2
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 500}
  invasion: {kind: raid, entry: surface-entrance, party: [hero]}
  rooms:
    - {as: grove, kind: mushroom-grove, at: [14, 8]}
  hallways:
    - {as: grove-way, from: altar, to: grove}
  inhabitants:
    - {as: grok, kind: orc, room: grove, role: defender, statuses: [orcish-weapon]}
commands:
  - wait: 3  # two blows of 18 - 4
  - expect:
      inhabitants.grok.wounds: 28
      inhabitants.grok.statuses.orcish-weapon: null
      inhabitants.grok.combat.attack: 20
      inhabitants.grok.combat.defense: 2
  - wait: 1h
