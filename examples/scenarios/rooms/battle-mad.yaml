# An inhabitant who trained beside an Orc doubles its Attack when it is badly hurt.
ruleset: dungeon
setup:
  quiet: true
  invasion: {kind: raid, entry: surface-entrance, party: [paladin]}
  rooms:
    - {as: mine, kind: crystal-mine, at: [14, 8]}
  hallways:
    - {from: altar, to: mine}
  inhabitants:
    - {as: cadet, kind: turncoat, room: mine, statuses: [battle-mad]}
commands:
  - wait: 3  # two blows of 11 - 4 leave 12 of 26
  - expect: {inhabitants.cadet.combat.attack: 16, inhabitants.cadet.combat.defense: 2}
  - wait: 1
