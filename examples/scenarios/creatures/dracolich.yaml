# A Dracolich takes a Ritual Dagger, and its breath breaks morale.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 500, gold: 500, essence: 10, ritual-daggers: 1}
  invasion: {kind: raid, entry: surface-entrance, party: [paladin, paladin], in: 25h}
  rooms:
    - {as: pool, kind: spawning-pool, at: [14, 8]}
  hallways:
    - {as: pool-way, from: altar, to: pool}
  inhabitants:
    - {as: lich, kind: lich}
    - {as: wyrm, kind: dragon}
commands:
  - fuse: {in: pool, parents: [lich, wyrm], as: bane}
  - expect: {items.ritual-daggers: 0}
  - wait: 1d
  - expect:
      inhabitants.bane.kind: dracolich
      inhabitants.bane.combat.health: 250
      inhabitants.bane.combat.attack: 37.5
  - assign: {who: bane, to: pool, role: defender}
  - wait: 2h
  - expect: {lastInvasion.slain: true}
