# At the standard pace a Converter gives 80% x 50% in Gold, or 80% x 12.5% for Food.
version: 2
ruleset: dungeon
setup:
  pace: standard
  quiet: true
  rooms:
    - {as: mine, kind: crystal-mine, at: [14, 8], features: [resource-converter]}
    - {as: grove, kind: mushroom-grove, at: [2, 8], features: [resource-converter]}
  hallways:
    - {from: altar, to: mine}
    - {from: altar, to: grove}
  inhabitants:
    - {as: ann, kind: turncoat, room: mine}
    - {as: bob, kind: turncoat, room: grove}
commands:
  - switch: {what: mine, rule: make-gold, on: true}
  - switch: {what: grove, rule: make-gold, on: true}
  - expect: {rooms.mine.rates.gold: 0.0192}  # 5 / 125 x (1 + 20% pure) x 40%
  - expect: {rooms.grove.rates.gold: 0.014976}  # 8 / 125 x (1 + 20% fed) x 1.95 by day in Growth x 10%
