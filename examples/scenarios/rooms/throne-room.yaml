# A Throne Room beside a Vault, in the middle of its floor.
ruleset: dungeon
setup:
  quiet: true
  resources: {food: 500, gold: 200, essence: 100, flux: 200}
  floors: [[], []]
  altarUpgrades: [greater-monument, ancestral-vault]
  rooms:
    - {as: throne, kind: throne-room, at: [8, 8], floor: 2, upgrades: [grand-architecture, throne-of-power]}
    - {as: vault, kind: treasure-vault, at: [12, 8], floor: 2}
    - {as: mine, kind: crystal-mine, at: [2, 8], floor: 2}
  hallways:
    - {as: hall, from: throne, to: mine}
  links:
    - {kind: stairs, from: altar, to: throne}
  doors:
    - [throne, vault]
  inhabitants:
    - {as: ann, kind: turncoat, room: mine}
    - {as: lich, kind: lich}
commands:
  - assign: {who: ann, to: throne}
  - expect: {rejected: unsuited}
  - expect: {rooms.vault.fear: 1, rooms.mine.fear: 1, rooms.mine.rates.crystals: 6.6}  # 5 x 1.2 x 1.1
  - assign: {who: lich, to: throne}
  - expect: {rooms.mine.fear: 0, rooms.mine.rates.crystals: 6.875}  # 5 x (1.2 + 5%) x 1.1
  - expect:
      inhabitants.lich.combat.health: 52
      inhabitants.lich.combat.attack: 17
      inhabitants.lich.combat.defense: 7
      inhabitants.lich.combat.speed: 8
  - recruit: {kind: medusa}
  - expect: {resources.gold: 145, resources.essence: 72.5}  # 20% off, and 25% more in Growth
  - wait: 16h
  - expect: {reputation.wealth: {atLeast: 0.5, atMost: 1}}
