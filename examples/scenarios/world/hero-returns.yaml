# A hero who wins comes back with 10 to 14 followers, and this time meets a garrison.
# With this seed the hero falls before the party is routed.
ruleset: dungeon
seed: 1
setup:
  time: {day: 26, hour: 8}
  resources: {food: 500}
  rooms:
    - {as: barracks, kind: barracks, at: [4, 8]}
    - {as: grove, kind: mushroom-grove, at: [8, 11]}
  doors: [[altar, barracks], [altar, grove]]
  inhabitants:
    - {as: gargoyle-a, kind: gargoyle}
    - {as: gargoyle-b, kind: gargoyle}
    - {as: gargoyle-c, kind: gargoyle}
    - {as: orc-a, kind: orc}
    - {as: orc-b, kind: orc}
    - {as: orc-c, kind: orc}
  invasion: {kind: heroic-invasion, party: [hero], entry: surface-entrance}
commands:
  - wait: 1m
  - surrender
  - assign: {who: goblin-1, to: grove}
  - assign: {who: goblin-2, to: grove}
  - assign: {who: gargoyle-a, to: barracks}
  - assign: {who: gargoyle-b, to: barracks}
  - assign: {who: gargoyle-c, to: barracks}
  - assign: {who: orc-a, to: barracks}
  - assign: {who: orc-b, to: barracks}
  - assign: {who: orc-c, to: barracks}
  - wait: 13d                                 # day 39: the grace period has held the hero back
  - expect: {invasion.kind: heros-return, invasion.party.count: {atLeast: 11, atMost: 15}}
  - wait: 1d
  - expect: {lastInvasion.leader-fell: true, items.legendary-weapons: 1, milestones.hero-slain: true}
