# Thirty days of a new game, with nothing set up and nothing turned off.
# Add --events to follow it hour by hour, or ask `explain` about any room by its name.
version: 2
ruleset: dungeon
seed: 2
commands:
  # Day 1. The starting Crystals pay for three rooms, which are built side by side. The Mines touch each other for +20%.
  - build: {kind: crystal-mine, at: [11, 8], as: first-mine}
  - build: {kind: crystal-mine, at: [13, 8], as: second-mine}
  - build: {kind: mushroom-grove, at: [8, 11], as: grove}
  - expect: {resources.crystals: 68.25}       # 150 - 30 - 33 - 25 x 0.75 in the Season of Growth
  - connect: [altar, first-mine]
  - connect: [first-mine, second-mine]
  - connect: [altar, grove]
  - wait: 4h

  - assign: {who: kobold-1, to: first-mine}
  - assign: {who: kobold-2, to: second-mine}
  - assign: {who: goblin-1, to: grove}
  - assign: {who: goblin-2, to: grove}
  # Each Kobold works at 1 + 20% Miner + 5% for the other next door. Both Mines have +20% pure and +20% for the
  # other, and only the first is within the Altar's +10%: 0.04 x 1.25 x (1.5 + 1.4).
  - expect: {rates.crystals: 0.145}

  # Finished rooms bring beds, and recruits are a quarter off all week. Everyone eats, so the Grove comes first.
  - recruit: {kind: myconid, as: morel}
  - assign: {who: morel, to: grove}
  - switch: {what: morel, rule: slow-budding, on: false}
  - upgrade: {room: grove, to: giant-mushrooms}
  - wait: 20h
  - recruit: {kind: kobold, as: kip}
  - assign: {who: kip, to: first-mine}
  - wait: 2d
  - recruit: {kind: kobold, as: nib}
  - assign: {who: nib, to: second-mine}
  - wait: 4d

  # Day 8, the Season of Harvest: all rooms are a tenth off. The Library, being magic, goes on the Altar's far side
  # so that the Mines' Crystals stay pure.
  - upgrade: {room: first-mine, to: deeper-shafts}
  - build: {kind: shadow-library, at: [8, 5], as: library}
  - connect: [altar, library]
  - wait: 3d
  - recruit: {kind: kobold, as: quill}
  - assign: {who: quill, to: library}
  - wait: 4d

  # Day 15. Each room costs 0.3 Crystals a day, so a better Mine is worth more than another one.
  - upgrade: {room: second-mine, to: deeper-shafts}
  - wait: 11d

  # Day 26. The Altar's daily Gold has reached 25, which raises the Altar and opens Tier 2.
  - upgrade: {room: altar, to: greater-monument}
  - wait: 1d
  - expect: {altarLevel: 2}

  # A third Mine is dug at the end of a hallway. Invaders come soon, so the next Gold is for a Barracks and its Orcs.
  - build: {kind: crystal-mine, at: [14, 14], as: far-mine}
  - hallway: {from: second-mine, to: far-mine, as: long-gallery}
  - wait: 1d
  - recruit: {kind: kobold, as: pinch}
  - assign: {who: pinch, to: far-mine}
  - wait: 3d

  - expect:
      tick: 43200                             # 30 days
      population: 9                           # 4 founders and 5 recruits
      ledger.gold.income.room:altar: 30       # one each midnight
      warnings: []
