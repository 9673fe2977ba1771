# The Mining Consortium: two Mines feed a Forge, and a Mimic keeps the Vault next door. The floor is volcanic, which
# allows the Geothermal Vents. Every figure is for daylight.
ruleset: dungeon
setup:
  quiet: true
  resources: {crystals: 100, food: 200, gold: 20}
  floors: [[], [volcanic]]
  rooms:
    - {as: west-mine, kind: crystal-mine, floor: 2, at: [11, 8]}
    - {as: east-mine, kind: crystal-mine, floor: 2, at: [13, 10]}
    - {as: forge, kind: dark-forge, floor: 2, at: [12, 8], features: [geothermal-vents]}
    - {as: vault, kind: treasure-vault, floor: 2, at: [14, 8], features: [storage-expansion]}
  links: [{kind: stairs, from: altar, to: west-mine}]
  doors: [[west-mine, east-mine], [west-mine, forge], [forge, vault]]
  inhabitants:
    - {as: kip, kind: kobold, room: west-mine}
    - {kind: kobold, room: west-mine}
    - {kind: kobold, room: east-mine}
    - {kind: kobold, room: east-mine}
    - {as: boulder, kind: stone-elemental, room: forge}
    - {as: chest, kind: mimic, room: vault}
commands:
  - expect:
      inhabitants.kip.efficiency: 1.35        # 1 + 20% Miner + 3 x 5% Pack Mentality
      inhabitants.boulder.efficiency: 1.3     # 1 - 20% Slow + 50% in a Forge
      inhabitants.chest.efficiency: 0.8
      # 5 x 1.5 for two workers x 1.35 x (1 + 20% pure + 20% for the other Mine + 30% for the Forge)
      rooms.west-mine.rates.crystals: 17.2125
      rates.crystals: 34.425
      rooms.west-mine.rates.gold: 0.34425     # the Kobolds smelt 2% of that
      rooms.vault.rates.gold: 2               # 1 x (1 + 50% for the Mimic + 50% for being four doors from the entrance)
      storage.gold: 6375                      # (4,000 + 250) x 1.5

  # The Mines take a quarter off the 40 Crystals and 10 Gold. The four hours of work go at
  # 1.3 x (1 + 30% raw materials + 15% vents) x (1 + 50% volcanic) = 2.8275, and so take 85 minutes.
  - craft: {in: forge, recipe: weapons}
  - expect: {resources.crystals: 70, resources.gold: 12.5}
  - wait: 84m
  - expect: {items.weapons: 0}
  - wait: 1m
  - expect: {items.weapons: 1}
  - wait: 515m
  - expect: {resources.crystals: 414.25}      # 70 + 10 hours x 34.425
