# Hybrids of the workshop and the Well.
ruleset: dungeon
seed: 4
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 500, crystals: 500, gold: 200, corruption: 20, essence: 10}
  rooms:
    - {as: goblin-shaman-room, kind: soul-well, at: [14, 8]}
    - {as: skeleton-tinkerer-room, kind: dark-forge, at: [2, 8]}
    - {as: magma-elemental-room, kind: dark-forge, at: [8, 3]}
    - {as: chaos-tinkerer-room, kind: crystal-mine, at: [8, 14]}
  hallways:
    - {as: goblin-shaman-room-way, from: altar, to: goblin-shaman-room}
    - {as: skeleton-tinkerer-room-way, from: altar, to: skeleton-tinkerer-room}
    - {as: magma-elemental-room-way, from: altar, to: magma-elemental-room}
    - {as: chaos-tinkerer-room-way, from: altar, to: chaos-tinkerer-room}
  inhabitants:
    - {as: goblin-shaman-1, kind: goblin-shaman, room: goblin-shaman-room}
    - {as: skeleton-tinkerer-1, kind: skeleton-tinkerer, room: skeleton-tinkerer-room}
    - {as: magma-elemental-1, kind: magma-elemental, room: magma-elemental-room}
    - {as: chaos-tinkerer-1, kind: chaos-tinkerer, room: chaos-tinkerer-room}
commands:
  - expect: {inhabitants.goblin-shaman-1.efficiency: 1.7}  # 50% + 30% Skeleton - 10% day
  - expect: {inhabitants.skeleton-tinkerer-1.efficiency: 1.4}  # 30% + 20% Goblin - 10% day
  # 30% + 25% Imp; one that is not fused has no elemental parent
  - expect:
      inhabitants.magma-elemental-1.efficiency: 1.55
  - expect: {inhabitants.chaos-tinkerer-1.efficiency: 1}  # it has no gift for mining
  - craft: {in: skeleton-tinkerer-room, recipe: weapons}
  - craft: {in: magma-elemental-room, recipe: weapons}
  - use: {on: chaos-tinkerer-1, rule: unstable-gadgets}
  - expect: {inhabitants.chaos-tinkerer-1.efficiency: 1.1}
  - wait: 1h
