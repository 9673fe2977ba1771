# Checks what the Grave Keeper offers.
ruleset: farm
setup:
  quiet: true
  cleared: true
  events: [grave-keeper]
  resources: {keeper-friendship: 4}
commands:
  - use: {rule: mend-the-gates}
  - expect: {resources.corpse-dust: 1, resources.jewels: 2, milestones.keepers-secret: true}
