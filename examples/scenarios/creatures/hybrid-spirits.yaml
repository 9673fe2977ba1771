# Hybrids of the Wraith, and the Uruk.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 500, crystals: 500, gold: 200, corruption: 20, essence: 10, research: 30}
  rooms:
    - {as: next, kind: crystal-mine, at: [8, 0]}
    - {as: archlich-room, kind: shadow-library, at: [14, 8]}
    - {as: possessed-creature-room, kind: crystal-mine, at: [2, 8]}
    - {as: haunted-tree-room, kind: crystal-mine, at: [8, 3]}
    - {as: uruk-room, kind: crystal-mine, at: [8, 14]}
  hallways:
    - {as: archlich-room-way, from: altar, to: archlich-room}
    - {as: possessed-creature-room-way, from: altar, to: possessed-creature-room}
    - {as: haunted-tree-room-way, from: altar, to: haunted-tree-room}
    - {as: uruk-room-way, from: altar, to: uruk-room}
  doors:
    - [next, haunted-tree-room]
  inhabitants:
    - {as: gob, kind: goblin, room: next}
    - {as: archlich-1, kind: archlich, room: archlich-room}
    - {as: possessed-creature-1, kind: possessed-creature, room: possessed-creature-room}
    - {as: haunted-tree-1, kind: haunted-tree, room: haunted-tree-room}
    - {as: uruk-1, kind: uruk, room: uruk-room}
commands:
  - expect: {inhabitants.archlich-1.efficiency: 3}  # 100% + 60% Wraith + 40% Lich + 10% master - 10% day
  - expect: {inhabitants.possessed-creature-1.efficiency: 1.1}  # 10% + 10% master - 10% day
  - expect: {inhabitants.haunted-tree-1.efficiency: 1.2}  # 20% daylight + 10% master - 10% day
  - expect: {inhabitants.uruk-1.efficiency: 1.2}  # smarter
  - expect: {rooms.haunted-tree-room.rates.essence: 0.1}
  - research: alchemy
  - expect: {researching.left: 1728m}  # 36 hours / 1.25
  - wait: 1h
