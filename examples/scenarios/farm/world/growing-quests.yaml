# Quests that ask for one kind of zombie, and for supplies.
ruleset: farm
setup:
  quiet: true
  cleared: true
  events: [daily-shamblers, daily-runners, daily-brutes, daily-supplies]
  resources: {rotten-wood: 50, bones: 50}
  plots:
    - {as: s, at: [0, 0], size: [4, 1], seed: shambler-seed, ripe: true}
    - {as: r, at: [0, 1], size: [2, 1], seed: runner-seed, ripe: true}
    - {as: b, at: [0, 2], size: [2, 1], seed: brute-seed, ripe: true}
commands:
  - harvest: r-1
  - harvest: r-2
  - expect: {resources.mystery-seed: 1, quests.daily-shamblers.needs: 4 more}
  - harvest: b-1
  - harvest: b-2
  - harvest: s-1
  - harvest: s-2
  - harvest: s-3
  - harvest: s-4
  - use: {rule: hand-in-supplies}
  - expect: {omens.count: 0, resources.bones: 0}
