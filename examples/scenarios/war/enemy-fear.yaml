# A Titan's fear takes 4 from the rolls of a Turncoat, whose 17 Attack would otherwise hit 8 Defense on any roll.
# With this seed it rolls 4 or less.
version: 2
ruleset: dungeon
seed: 1
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  invasion: {kind: raid, entry: surface-entrance, party: [primordial-titan]}
  rooms:
    - {as: gate, kind: training-grounds, at: [14, 8]}
  hallways:
    - {as: hall, from: altar, to: gate}
  inhabitants:
    - {as: ann, kind: turncoat, room: gate, statuses: [soulforged, champion]}
commands:
  - wait: 2
  - expect:
      inhabitants.ann.combat.attack: 17
      inhabitants.ann.statuses.blooded.id: blooded
      invasion.party.0.wounds: 0
