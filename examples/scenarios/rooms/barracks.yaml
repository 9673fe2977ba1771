# What a Barracks does for its garrison and its neighbours, in peace and in a fight.
ruleset: dungeon
setup:
  quiet: true
  resources: {food: 500, corruption: 10}
  milestones: [flawless-defense]
  invasion: {kind: raid, entry: surface-entrance, party: [paladin], in: 17h}
  rooms:
    - {as: beds, kind: barracks, at: [14, 8], upgrades: [armory, war-room, advanced-barracks]}
    - {as: shop, kind: trap-workshop, at: [14, 6]}
    - {as: yard, kind: training-grounds, at: [14, 9]}
  hallways:
    - {from: altar, to: beds}
    - {as: path, from: altar, to: yard}
  inhabitants:
    - {as: ann, kind: turncoat, room: beds}
    - {as: bones, kind: skeleton, room: beds}
    - {as: ribs, kind: skeleton, room: beds}
    - {as: drill, kind: turncoat, room: yard}
  traps:
    - {kind: spike-trap, room: beds}
commands:
  # 8 + 1 plan + 1 advanced + 2 for High fear; 4 + 2 armory + 1 for a Skeleton majority
  - expect:
      inhabitants.ann.combat.health: 31.2
      inhabitants.ann.combat.attack: 12
      inhabitants.ann.combat.defense: 7
  - expect: {inhabitants.drill.combat.defense: 5}
  - wait: 16h
  - expect: {inhabitants.ann.statuses.trained.id: trained}
  - wait: 61
  - expect: {inhabitants.ann.combat.attack: 19.5}  # (8 + 1 + 1 + 1 trained + 2 for High fear) x 1.5
  - wait: 1h
  - expect: {lastInvasion.slain: true}
