# Checks what the Wounded Traveller offers.
ruleset: farm
setup:
  quiet: true
  cleared: true
  events: [wounded-traveller]
  resources: {herbs: 5, cloth: 2}
commands:
  - use: {rule: tend-the-traveller}
  - expect: {resources.ghoul-seed: 1}
