# An idle fighter goes hunting for three days, for 10 Gold.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 0}
  inhabitants:
    - {as: rock, kind: stone-elemental}
commands:
  - use: {on: goblin-1, rule: expedition}
  - expect: {rejected: locked}
  - use: {on: rock, rule: expedition}
  - expect: {resources.gold: 10, inhabitants.rock.statuses.on-expedition.id: on-expedition}
  - wait: 3d
  - expect: {inhabitants.rock.statuses.on-expedition: null, ledger.food.income.status:on-expedition: 120}
