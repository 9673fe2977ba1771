# The Death Merchant is in the city on one visit in two.
ruleset: farm
setup:
  quiet: true
  cleared: true
  level: 20
  time: {day: 1, hour: 6}
commands:
  - travel: abandoned-city
  - return
  - travel: abandoned-city
  - return
  - travel: abandoned-city
  - return
  - travel: abandoned-city
  - return
  - travel: abandoned-city
  - return
  - travel: abandoned-city
  - expect: {omens.death-merchant.id: death-merchant, resources.energy: 10}
