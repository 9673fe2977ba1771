# 200 Research in store earns Knowledge. High Knowledge makes projects cheaper and faster, and draws Liches.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 8, hour: 8}
  resources: {knowledge: 49, research: 200, corruption: 30, essence: 20}
  altarUpgrades: [greater-monument]
  rooms: [{as: books, kind: shadow-library, at: [8, 5]}]
  doors: [[altar, books]]
commands:
  - wait: 16h
  - expect: {reputation.knowledge: 50}
  - research: improved-mining
  - expect: {resources.research: 125, researching.left: 4d}   # 200 - 75; 5 days / 1.25
  - recruit: {kind: lich}
  - expect: {ledger.flux.spending.recruiting: 40}             # 50 - 20%
  - wait: 1d
  - expect: {reputation.knowledge: 49.5}
