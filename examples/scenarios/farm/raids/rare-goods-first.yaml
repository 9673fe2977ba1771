# Each raider carries 360 in worth, and the six take the ten jewels, worth 100 each, before any coin.
ruleset: farm
setup:
  quiet: true
  cleared: true
  level: 6
  events: [raid-warning]
  resources: {jewels: 100, dark-coins: 100000, rotten-wood: 0, bones: 0, meat: 0}
commands:
  - wait: 1h
  - expect: {lastBattle.won: false, resources: {jewels: 90, dark-coins: 98840}}   # 6 x 360 - 1,000
