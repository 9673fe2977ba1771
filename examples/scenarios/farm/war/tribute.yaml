# Conquered places pay each morning: 395 coins in all. The three territories add their tithes.
ruleset: farm
setup:
  quiet: true
  cleared: true
  resources: {dark-coins: 0, meat: 0}
  conquered:
    - millbrook
    - thatchford
    - crows-hollow
    - copper-delve
    - woodcutters-camp
    - marketon
    - greywater
    - hunters-rest
    - saint-orrin
    - scholars-cross
    - fort-ashen
    - thornwatch
    - powder-keep
    - templars-gate
    - frosthold
    - ravenspire
    - briarhall
    - winterthrone
    - sunward
    - capital-city
commands:
  - sleep
  - expect:
      resources: {dark-coins: 395, meat: 21, iron-scraps: 5, stone: 13, mushrooms: 1, herbs: 2, dark-wood: 1, gunpowder: 0.5, ancient-tome: 0.1}
