# Hybrids of the Grove and the Mine.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 100, crystals: 500, gold: 200, corruption: 20, essence: 10}
  rooms:
    - {as: spore-kobold-room, kind: mushroom-grove, at: [14, 8]}
    - {as: spore-dryad-room, kind: mushroom-grove, at: [2, 8]}
    - {as: gem-kobold-room, kind: crystal-mine, at: [8, 3]}
    - {as: mold-elemental-room, kind: crystal-mine, at: [8, 14]}
  hallways:
    - {as: spore-kobold-room-way, from: altar, to: spore-kobold-room}
    - {as: spore-dryad-room-way, from: altar, to: spore-dryad-room}
    - {as: gem-kobold-room-way, from: altar, to: gem-kobold-room}
    - {as: mold-elemental-room-way, from: altar, to: mold-elemental-room}
  inhabitants:
    - {as: spore-kobold-1, kind: spore-kobold, room: spore-kobold-room}
    - {as: spore-dryad-1, kind: spore-dryad, room: spore-dryad-room}
    - {as: gem-kobold-1, kind: gem-kobold, room: gem-kobold-room}
    - {as: mold-elemental-1, kind: mold-elemental, room: mold-elemental-room}
commands:
  - expect: {inhabitants.spore-kobold-1.efficiency: 2.2}  # 30% + 60% Myconid + 20% daylight + 10% spores
  # 50% + 30% Dryad + 60% Myconid + 20% daylight + 10% spores
  - expect:
      inhabitants.spore-dryad-1.efficiency: 2.7
  - expect: {inhabitants.gem-kobold-1.efficiency: 1.2}  # 20% Kobold
  - expect: {inhabitants.mold-elemental-1.efficiency: 1.3}  # 20% daylight + 10% spores
  - expect: {rooms.gem-kobold-room.rates.crystals: 8.4}  # 5 x 1.2 x (1 + 20% pure + 20%)
  - wait: 4h
  - expect: {ledger.food.income.inhabitant:mold-elemental: 8.7}  # 6 x (1 + 25% day + 20% floor 1)
