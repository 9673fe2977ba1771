# The Forge's recipes, who gets each piece, and what it does for them.
ruleset: dungeon
setup:
  quiet: true
  resources: {crystals: 500, gold: 100, essence: 5, food: 500}
  rooms:
    - {as: forge, kind: dark-forge, at: [14, 8], upgrades: [runecarving-station, mass-production]}
    - {as: beds, kind: barracks, at: [2, 8]}
  hallways:
    - {from: altar, to: forge}
    - {from: altar, to: beds}
  inhabitants:
    - {as: smith, kind: turncoat, room: forge}
    - {as: guard, kind: turncoat, room: beds}
commands:
  - craft: {in: forge, recipe: worker-tools}
  - craft: {in: forge, recipe: armor-set}
  - craft: {in: forge, recipe: weapons}
  - craft: {in: forge, recipe: ritual-dagger}
  - expect:
      resources.crystals: 380
      resources.gold: 55
      resources.flux: 47
      resources.essence: 0
      rooms.forge.capacity: 4
  - wait: 8h  # four orders of 4 hours, at twice the speed
  - expect: {items.worker-tools: 1, items.armor-sets: 1, items.weapons: 1, items.ritual-daggers: 1}
  - use: {on: forge, rule: issue-tools}
  - use: {on: forge, rule: issue-armor}
  - use: {on: forge, rule: issue-weapons}
  - expect:
      inhabitants.smith.efficiency: 1.2
      inhabitants.smith.statuses.armored.id: armored
      inhabitants.guard.combat.health: 26
      inhabitants.guard.combat.attack: 10
      inhabitants.guard.combat.defense: 5
  - craft: {in: forge, recipe: carve-runes}
  - wait: 2h
  - expect: {inhabitants.guard.statuses.runed.id: runed, resources.flux: 32}
