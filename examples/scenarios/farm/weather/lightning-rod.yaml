# A rod turns lightning into energy.
ruleset: farm
setup:
  quiet: true
  cleared: true
  weather: storm
  resources: {energy: 0}
  buildings: [{kind: lightning-rod, at: [5, 5]}]
commands:
  - wait: 12h
  - expect: {resources.energy: 60, buildings.crypt.damage: 0%}
