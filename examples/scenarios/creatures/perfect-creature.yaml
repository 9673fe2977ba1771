# A Chimera Forge makes a Chimera of any three, and the Perfect Creature of three hybrids.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 500, crystals: 500}
  rooms:
    - {as: pits, kind: breeding-pits, at: [14, 8], upgrades: [gene-splicing, chimera-forge]}
    - {as: mine, kind: crystal-mine, at: [2, 8]}
  hallways:
    - {as: pits-way, from: altar, to: pits}
    - {as: mine-way, from: altar, to: mine}
  inhabitants:
    - {as: hob, kind: hobgoblin}
    - {as: brute, kind: uruk}
commands:
  - fuse: {in: pits, parents: [goblin-1, goblin-2, kobold-1], as: beast}
  - wait: 1d
  - expect: {inhabitants.beast.kind: chimera}
  - fuse: {in: pits, parents: [hob, brute, beast], as: paragon, into: perfect-creature}
  - wait: 1d
  - assign: {who: paragon, to: mine}
  - expect: {inhabitants.paragon.efficiency: 2.6}  # 100% + 20% Kobold + 20% Hobgoblin + 20% Uruk
  - expect: {inhabitants.paragon.combat.health: 93.75}  # the Uruk's 50 x 1.25 x 1.5
  - wait: 1h
