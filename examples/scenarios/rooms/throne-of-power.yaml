# The ruler fights with what the throne lends it.
ruleset: dungeon
setup:
  quiet: true
  invasion: {kind: raid, entry: surface-entrance, party: [paladin]}
  rooms:
    - {as: throne, kind: throne-room, at: [14, 8], upgrades: [court-of-terror, throne-of-power]}
  hallways:
    - {from: altar, to: throne}
  inhabitants:
    - {as: lich, kind: lich, room: throne}
commands:
  - expect:
      inhabitants.lich.combat.health: 52
      inhabitants.lich.combat.attack: 17
      inhabitants.lich.combat.defense: 8
  - wait: 30
  - expect: {lastInvasion.slain: true}
