# An amplified Nexus opens a portal, and lends its strength to a magical defender.
ruleset: dungeon
setup:
  quiet: true
  resources: {food: 500}
  invasion: {kind: raid, entry: surface-entrance, party: [paladin]}
  rooms:
    - {as: nexus, kind: ley-line-nexus, at: [14, 8], upgrades: [arcane-amplifier, planar-convergence]}
  hallways:
    - {from: altar, to: nexus}
  inhabitants:
    - {as: spark, kind: summoned-elemental, room: nexus}
commands:
  - expect: {rooms.nexus.rates.flux: 20, inhabitants.spark.combat.attack: 9}
  - use: {on: nexus, rule: open-portal}
  - expect: {resources.flux: 0}
  - use: {on: nexus, rule: open-portal}
  - expect: {rejected: cooling-down}
  - wait: 2
  - expect: {invasion.party.0.room: nexus}
