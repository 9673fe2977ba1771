# Lifting a path is not clearing debris.
ruleset: farm
setup:
  quiet: true
  cleared: true
  done: {clear: 24}
  resources: {stone: 10}
commands:
  - pave: {kind: path, at: [0, 0]}
  - clear: [0, 0]
  - expect: {done.clear: 24, milestones.groundskeeper: false}
