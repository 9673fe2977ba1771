# The projects that a Lich opens, and what they do.
ruleset: dungeon
setup:
  quiet: true
  resources: {research: 800, food: 500, essence: 100, flux: 200, corruption: 40}
  altarUpgrades: [greater-monument]
  research: [advanced-necromancy, ancient-secrets]
  rooms:
    - {as: library, kind: shadow-library, at: [14, 8]}
    - {as: well, kind: soul-well, at: [2, 8]}
  hallways:
    - {from: altar, to: library}
    - {from: altar, to: well}
  inhabitants:
    - {as: lich, kind: lich}
    - {as: spark, kind: summoned-elemental, room: well}
commands:
  - switch: {what: well, rule: raising, on: false}
  - expect: {rooms.well.work.distillation.pace: 1.3}
  - research: lichdom
  - expect: {rejected: locked}
  - assign: {who: lich, to: library}
  - expect: {rooms.library.rates.research: 7.56}  # 3 x (1 + 40% + 10% - 10%) x 1.5 alone x 1.2
  - research: lichdom
  - wait: 19d  # 20 days, less what the Lich remembers
  # 40% + 10% - 10% + 20%, and 50% in Darkness
  - expect: {researched.lichdom: true, inhabitants.lich.efficiency: 2.1}
  - recruit: {kind: lich}
  - expect: {ledger.flux.spending.recruiting: 25}
