# At the standard pace a party that runs out of time takes a map home. Each of 16 rooms costs it two of its 30 turns.
version: 2
ruleset: dungeon
setup:
  pace: standard
  quiet: true
  invasion: {kind: raid, entry: surface-entrance, party: [paladin]}
  rooms:
    - {as: r1, kind: barracks, at: [11, 8]}
    - {as: r2, kind: barracks, at: [11, 9]}
    - {as: r3, kind: barracks, at: [11, 10]}
    - {as: r4, kind: barracks, at: [11, 11]}
    - {as: r5, kind: barracks, at: [11, 12]}
    - {as: r6, kind: barracks, at: [11, 13]}
    - {as: r7, kind: barracks, at: [11, 14]}
    - {as: r8, kind: barracks, at: [11, 15]}
    - {as: r9, kind: barracks, at: [11, 16]}
    - {as: r10, kind: barracks, at: [11, 17]}
    - {as: r11, kind: barracks, at: [11, 18]}
    - {as: r12, kind: barracks, at: [11, 19]}
    - {as: r13, kind: barracks, at: [15, 19]}
    - {as: r14, kind: barracks, at: [15, 18]}
    - {as: r15, kind: barracks, at: [15, 17]}
    - {as: r16, kind: barracks, at: [15, 16]}
  doors:
    - [altar, r1]
    - [r1, r2]
    - [r2, r3]
    - [r3, r4]
    - [r4, r5]
    - [r5, r6]
    - [r6, r7]
    - [r7, r8]
    - [r8, r9]
    - [r9, r10]
    - [r10, r11]
    - [r11, r12]
    - [r12, r13]
    - [r13, r14]
    - [r14, r15]
    - [r15, r16]
commands:
  - wait: 1h
  - expect: {lastInvasion.outlasted: true, tallies.surveys: 1}
