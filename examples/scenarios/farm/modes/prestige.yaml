# Prestige opens at level 50, keeps the collections, and adds 5% to yields.
ruleset: farm
setup:
  quiet: true
  cleared: true
  level: 50
  lands: [haunted-grove]
  conquered: [millbrook]
  resources: {dark-coins: 99999}
  zombies: [{kind: lich}]
commands:
  - prestige
  - expect: {level: 1, size: [20, 20], horde.active: 0, discovered: [lich], targets.millbrook.conquered: false}
  - expect: {resources.dark-coins: 100, resources.soul-essence: 10, milestones.dread-lord: true}
  - prestige
  - expect: {rejected: locked}
  - travel: forgotten-cemetery
  - use: {rule: dig-old-graves}
  - expect: {resources.stone: 8.4}
