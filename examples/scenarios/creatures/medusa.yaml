# Medusa does double work in a room of stone, sells statues, and trains stone warriors.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 500}
  rooms:
    - {as: mine, kind: crystal-mine, at: [14, 8]}
    - {as: yard, kind: training-grounds, at: [2, 8]}
    - {as: grove, kind: mushroom-grove, at: [8, 14]}
  hallways:
    - {as: mine-way, from: altar, to: mine}
    - {as: yard-way, from: altar, to: yard}
    - {as: grove-way, from: altar, to: grove}
  inhabitants:
    - {as: her, kind: medusa, room: mine}
    - {as: bones, kind: stone-elemental, room: yard}
commands:
  - dismiss: goblin-1
  - dismiss: goblin-2
  - dismiss: kobold-1
  - dismiss: kobold-2
  - expect: {inhabitants.her.efficiency: 2, rooms.mine.fear: 4, rooms.mine.rates.corruption: 0.9}
  # 25 + 2 for High fear
  - expect:
      inhabitants.her.combat.health: 80
      inhabitants.her.combat.attack: 27
      inhabitants.her.combat.defense: 8
      inhabitants.her.combat.speed: 7
  - assign: {who: her, to: grove}
  - expect: {rejected: unsuited}
  - wait: 16h
  - expect: {ledger.gold.income.inhabitant:medusa: 25}
  - assign: {who: her, to: yard}
  - recruit: {kind: kobold, as: kip}
  - assign: {who: kip, to: yard}
  - wait: 1d
  - expect: {inhabitants.bones.statuses.stone-warrior.id: stone-warrior, inhabitants.kip.room: null}
