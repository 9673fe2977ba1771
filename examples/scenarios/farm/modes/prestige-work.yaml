# Each prestige adds 5% to what buildings produce. In summer a journey costs half.
ruleset: farm
setup:
  quiet: true
  cleared: true
  done: {prestige: 2}
  time: {day: 16, hour: 8}
  buildings: [{as: pit, kind: graveyard-pit, at: [0, 10]}]
commands:
  - travel: forgotten-cemetery
  - expect: {buildings.pit.produces.bones: 1.375, resources.energy: 95}
