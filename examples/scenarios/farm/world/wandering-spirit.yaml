# Checks what the Wandering Spirit offers.
ruleset: farm
setup:
  quiet: true
  cleared: true
  events: [wandering-spirit]
  resources: {spirit-friendship: 2}
commands:
  - use: {rule: bury-the-body}
  - expect: {horde.active: 1, resources.soul-essence: 2}
