# A hero who is slain on a return leaves a legendary weapon.
version: 2
ruleset: dungeon
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  invasion: {kind: heros-return, entry: surface-entrance, party: [hero]}
  rooms:
    - {as: gate, kind: barracks, at: [14, 8]}
  hallways:
    - {as: hall, from: altar, to: gate}
  inhabitants:
    - {as: fiend, kind: demon, room: gate, count: 6}
commands:
  - wait: 1
  # 120 and 18, with a blessing of 10%
  - expect:
      invasion.party.0.combat.health: 132
      invasion.party.0.combat.attack: 19.8
  - wait: 30m
  - expect: {lastInvasion.leader-fell: true, items.legendary-weapons: 1, milestones.hero-slain: true}
