# Demonic Pacts make summoning cheaper.
ruleset: dungeon
setup:
  quiet: true
  research: [demonic-pacts]
  rooms:
    - {as: circle, kind: summoning-circle, at: [14, 8]}
  hallways:
    - {from: altar, to: circle}
  inhabitants:
    - {as: ann, kind: turncoat, room: circle}
commands:
  - dismiss: goblin-1
  - craft: {in: circle, recipe: summon-familiar}
  - expect: {resources.flux: 42.5}
