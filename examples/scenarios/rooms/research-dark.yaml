# Checks the projects of the dark branch of research.
ruleset: dungeon
setup:
  quiet: true
  resources: {food: 500, corruption: 10}
  research: [necromancy-mastery, forbidden-knowledge, demon-binding, flesh-crafting, infernal-dominion]
  invasion: {kind: raid, entry: surface-entrance, party: [paladin], in: 1h}
  rooms:
    - {as: library, kind: shadow-library, at: [2, 8]}
    - {as: mine, kind: crystal-mine, at: [2, 14]}
  hallways:
    - {from: altar, to: library}
    - {as: hall, from: library, to: mine}
  inhabitants:
    - {as: bones, kind: skeleton, room: library}
    - {as: fiend, kind: demon, room: mine}
commands:
  # 0.9 x (1 - 10% + 20%); 3 x 0.99 x 1.5 alone x 1.2
  - expect: {inhabitants.bones.efficiency: 0.99, rooms.library.rates.research: 5.346}
  # (14 + 2 + 2 for High fear) x 1.2
  - expect:
      inhabitants.fiend.efficiency: 1.2
      inhabitants.fiend.combat.health: 56.25
      inhabitants.fiend.combat.attack: 21.6
      inhabitants.fiend.combat.defense: 4
  - wait: 2h
  - expect: {lastInvasion.slain: true}
