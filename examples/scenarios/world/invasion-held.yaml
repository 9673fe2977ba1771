# Three Gargoyles, whose Defense no Warrior can get through, wipe out a raid without a scratch.
ruleset: dungeon
setup:
  quiet: true
  resources: {gold: 0, harmony: 30}
  rooms: [{as: barracks, kind: barracks, at: [4, 8]}, {as: mine, kind: crystal-mine, at: [11, 8]}]
  doors: [[altar, barracks], [altar, mine]]
  inhabitants:
    - {kind: gargoyle, room: barracks}
    - {kind: gargoyle, room: barracks}
    - {kind: gargoyle, room: barracks}
    - {as: kip, kind: kobold}
  invasion: {kind: raid, party: [warrior, warrior, warrior], entry: surface-entrance}
commands:
  - wait: 1h
  - assign: {who: kip, to: mine}
  - expect:
      lastInvasion: [slain, flawless]
      resources.gold: {atLeast: 15, atMost: 45}       # 3 x 5 to 15
      prisoners.count: {atLeast: 1, atMost: 3}
      reputation.terror: 20                   # brutal and efficient
      reputation.harmony: 20
      tallies.defenses: 1
      milestones.flawless-defense: true
      inhabitants.kip.efficiency: 1.3         # 1 + 20% Miner + 10%
  - wait: 1h
