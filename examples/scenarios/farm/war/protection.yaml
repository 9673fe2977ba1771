# Eight zombies can frighten the Survivor Camp into paying, and it is safe while it pays.
ruleset: farm
setup:
  quiet: true
  cleared: true
  level: 6
  conquered: [millbrook]
  resources: {meat: 0}
  zombies: [{kind: skeleton-warrior, count: 8, order: enlist, personality: loyal}]
commands:
  - use: {rule: threaten-the-camp}
  - siege: {target: survivor-camp}
  - expect: {rejected: locked}
  - sleep
  - expect: {resources: {meat: 4, cloth: 1, dark-coins: 116}}   # 6 from the camp, 5 from Millbrook, 5 from the familiar
