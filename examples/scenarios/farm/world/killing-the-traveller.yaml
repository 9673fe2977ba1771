# A traveller who has been killed can no longer be helped.
ruleset: farm
setup:
  quiet: true
  cleared: true
  events: [wounded-traveller]
  resources: {herbs: 5, cloth: 2}
commands:
  - use: {rule: kill-the-traveller}
  - use: {rule: tend-the-traveller}
  - expect: {rejected: locked, resources: {dark-coins: 120, corpse-parts: 3, soul-fragment: 1}}
