# Ties go to the elder, on every platform. Three Kobolds differ only in name and age, and there is Food for two meals.
ruleset: dungeon
setup:
  quiet: true
  resources: {food: 2}
  inhabitants: [{as: zed, kind: kobold}, {as: abe, kind: kobold}]
commands:
  - dismiss: goblin-1
  - dismiss: goblin-2
  - dismiss: kobold-1
  - wait: 1h
  - expect: {inhabitants.kobold-2.unfedHours: 0, inhabitants.zed.unfedHours: 0, inhabitants.abe.unfedHours: 1}
  - wait: 5d
