# A Hellfire Furnace makes fine pieces, and a Soul Forge legendary ones.
ruleset: dungeon
setup:
  quiet: true
  resources: {crystals: 500, gold: 200, essence: 20, food: 500}
  rooms:
    - {as: forge, kind: dark-forge, at: [14, 8], upgrades: [hellfire-furnace, soul-forge]}
    - {as: shop, kind: trap-workshop, at: [14, 6]}
    - {as: beds, kind: barracks, at: [2, 8]}
  hallways:
    - {from: altar, to: forge}
    - {from: altar, to: beds}
  doors:
    - [forge, shop]
  inhabitants:
    - {as: smith, kind: turncoat, room: forge}
    - {as: guard, kind: turncoat, room: beds}
commands:
  - craft: {in: forge, recipe: worker-tools}
  - craft: {in: forge, recipe: armor-set}
  - craft: {in: forge, recipe: weapons}
  - craft: {in: forge, recipe: trap-components}
  - craft: {in: forge, recipe: legendary-weapons}
  - wait: 40h
  - expect: {items.fine-tools: 1, items.worker-tools: 0, items.trap-components: 1, items.legendary-weapons: 1}
  - use: {on: forge, rule: issue-fine-tools}
  - use: {on: forge, rule: issue-fine-armor}
  - use: {on: forge, rule: issue-fine-weapons}
  - expect:
      inhabitants.smith.efficiency: 1.4
      inhabitants.smith.statuses.armored.stacks: 2
      inhabitants.guard.combat.health: 26
      inhabitants.guard.combat.attack: 12
      inhabitants.guard.combat.defense: 6
  - use: {on: forge, rule: issue-legendary-weapons}
  - expect:
      inhabitants.guard.combat.health: 26
      inhabitants.guard.combat.attack: 18
      inhabitants.guard.combat.defense: 9
