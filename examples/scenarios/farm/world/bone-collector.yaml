# Checks what the Bone Collector offers.
ruleset: farm
setup:
  quiet: true
  cleared: true
  events: [bone-collector]
  resources: {bones: 440}
commands:
  - use: {rule: trade-for-armor}
  - use: {rule: trade-for-armor}
  - use: {rule: trade-for-armor}
  - use: {rule: trade-for-armor}
  - use: {rule: trade-bones}
  - expect: {resources.dark-coins: 180, resources.bone-armor: 5, milestones.a-fine-collection: true}
