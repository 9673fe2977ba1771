# A majority of Skeletons hardens a garrison, and a Skeleton is counted in from two doors away.
version: 2
ruleset: dungeon
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  invasion: {kind: raid, entry: surface-entrance, party: [paladin]}
  rooms:
    - {as: beds, kind: barracks, at: [11, 8]}
    - {as: yard, kind: barracks, at: [15, 8]}
    - {as: gate, kind: barracks, at: [15, 9]}
  doors: [[altar, beds], [beds, yard], [yard, gate]]
  resources: {corruption: 10}
  inhabitants:
    - {as: tib, kind: skeleton, room: beds}
    - {as: fib, kind: skeleton, room: beds}
    - {as: ann, kind: turncoat, room: beds}
commands:
  - wait: 2
  # Both have 1 for the majority and 1 for the Barracks next door. A Skeleton has 3, and 1 for never sleeping.
  - expect:
      inhabitants.tib.combat.defense: 6
      inhabitants.ann.combat.defense: 6
  - expect:
      inhabitants.tib.at: beds
      inhabitants.tib.statuses.blooded.id: blooded
      inhabitants.ann.statuses.blooded: null
