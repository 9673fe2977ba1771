# Thirty days at the brisk pace, where a month is long enough for a Lab, a Forge and six research projects.
version: 2
ruleset: dungeon
seed: 2
setup: {pace: brisk}
commands:
  # Day 1. The starting Crystals pay for four rooms, which are built side by side. The Mines touch each other for
  # +20%, and the Library, being magic, is kept on the Altar's far side so that their Crystals stay pure.
  - build: {kind: crystal-mine, at: [11, 8], as: first-mine}
  - build: {kind: crystal-mine, at: [13, 8], as: second-mine}
  - build: {kind: mushroom-grove, at: [8, 11], as: grove}
  - build: {kind: shadow-library, at: [8, 5], as: library}
  - expect: {resources.crystals: 28.25}       # 150 - 30 - 33 - 25 x 0.75 in the Season of Growth - 40
  - connect: [altar, first-mine]
  - connect: [first-mine, second-mine]
  - connect: [altar, grove]
  - connect: [altar, library]
  - wait: 4h
  - expect: {resources.food: 36.5}            # 60 - 7.5 for the Grove - 4 mouths x 4 hours

  - assign: {who: kobold-1, to: first-mine}
  - assign: {who: kobold-2, to: second-mine}
  - assign: {who: goblin-1, to: grove}
  - assign: {who: goblin-2, to: library}
  # Each Kobold works at 1 + 20% Miner + 5% for the other next door. Both Mines have +20% pure and +20% for the
  # other, and only the first is within the Altar's +10%: 5 x 1.25 x (1.5 + 1.4).
  - expect: {rates.crystals: 18.125}

  # Finished rooms bring beds, and recruits are a quarter off all week.
  - recruit: {kind: kobold, as: kip}
  - recruit: {kind: kobold, as: nib}
  - recruit: {kind: myconid, as: morel}
  - assign: {who: kip, to: first-mine}
  - assign: {who: nib, to: second-mine}
  - assign: {who: morel, to: grove}
  - switch: {what: morel, rule: budding, on: false}
  - wait: 20h

  # Day 2. The first upgrades, and a Pool where it has the Altar's blessing.
  - upgrade: {room: first-mine, to: deeper-shafts}
  - upgrade: {room: second-mine, to: deeper-shafts}
  - upgrade: {room: library, to: catalogued-archives}
  - build: {kind: spawning-pool, at: [6, 9], as: pool}
  - connect: [altar, pool]
  - wait: 4h
  - research: subterranean-exploration        # two days, or one with the Archives
  - upgrade: {room: pool, to: selective-breeding}
  - upgrade: {room: first-mine, to: gold-veins}
  - upgrade: {room: second-mine, to: gold-veins}
  - wait: 1d
  - expect: {researched: [subterranean-exploration]}

  # Day 3. A Lake waters the Grove, and a third Mine is dug apart from the rest, at the end of a hallway.
  - build: {kind: underground-lake, at: [8, 13], as: lake}
  - connect: [grove, lake]
  - build: {kind: crystal-mine, at: [14, 14], as: far-mine}
  - hallway: {from: second-mine, to: far-mine, as: long-gallery}
  - research: alchemy
  - recruit: {kind: slime, as: gloop}
  - assign: {who: gloop, to: pool}
  - breed: {room: pool, kind: kobold}
  - wait: 14h

  # Day 4. The Pool has had time for two Kobolds, and that is enough for now.
  - switch: {what: pool, rule: spawning, on: false}
  - assign: {who: born-kobold-1, to: far-mine}
  - assign: {who: born-kobold-2, to: far-mine}
  - assign: {who: gloop, to: lake}
  - expect: {population: 10}
  - wait: 6h

  # Gold from the veins raises the Altar, which opens Tier 2.
  - upgrade: {room: altar, to: greater-monument}
  - upgrade: {room: far-mine, to: deeper-shafts}
  - research: improved-mining
  - wait: 4h
  - expect: {altarLevel: 2}
  - upgrade: {room: far-mine, to: gold-veins}
  - wait: 3d 20h

  # Day 8, the Season of Harvest: all rooms are a tenth off. The Lab turns the surplus into Flux. Three Mines have
  # opened the Forge, which gives the one that it touches +30%, and lets its Kobolds smelt Gold.
  - build: {kind: alchemy-lab, at: [6, 5], as: lab}
  - connect: [library, lab]
  - build: {kind: dark-forge, at: [12, 6], as: forge}
  - connect: [second-mine, forge]
  - research: advanced-farming
  - wait: 12h
  - recruit: {kind: goblin, as: fizz}
  - assign: {who: fizz, to: lab}
  - wait: 6d 12h

  # Day 15, the Season of Darkness: dark rooms are a quarter off. A second Library studies what it should not.
  - build: {kind: shadow-library, at: [4, 5], as: annex}
  - connect: [lab, annex]
  - build: {kind: treasure-vault, at: [14, 5], as: vault}
  - connect: [forge, vault]
  - research: efficient-construction
  - wait: 12h
  - upgrade: {room: annex, to: forbidden-tomes}
  - recruit: {kind: goblin, as: pinch}
  - assign: {who: pinch, to: vault}
  - recruit: {kind: kobold, as: quill}
  - assign: {who: quill, to: annex}
  - wait: 1d 12h

  # Day 17. There is Corruption enough to hold a Skeleton together and to pay for an Imp. A Skeleton adds a level
  # of fear, so it goes to the Lake, which has none.
  - recruit: {kind: skeleton, as: clatter}
  - assign: {who: clatter, to: lake}
  - recruit: {kind: imp, as: cinder}
  - assign: {who: cinder, to: forge}
  - wait: 8d

  # Day 25, the Season of Storms. More beds, and Gold for the Slime, which pays it back by the hour.
  - build: {kind: barracks, at: [2, 9], as: barracks}
  - connect: [pool, barracks]
  - use: {on: gloop, rule: eat-gold}
  - research: necromancy-mastery
  - wait: 6d

  - expect:
      tick: 43200                             # 30 days
      altarLevel: 2
      population: 15                          # 4 founders, 9 recruits and 2 born
      researched:
        - advanced-farming
        - alchemy
        - efficient-construction
        - improved-mining
        - necromancy-mastery
        - subterranean-exploration
      ledger.gold.income.room:altar: 30       # one each midnight
      warnings: []
