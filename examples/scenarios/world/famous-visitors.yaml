# High Wealth brings a Dragon and High Harmony a Treant within 15 days. High Knowledge brings scholars, by chance.
ruleset: dungeon
seed: 1
setup:
  resources: {wealth: 100, harmony: 100, knowledge: 100, terror: 100}
  rooms: [{as: grove, kind: mushroom-grove, at: [8, 11]}]
  doors: [[altar, grove]]
  inhabitants: [{kind: kobold, room: grove}]
commands:
  - wait: 15d
  - expect: {milestones.dragon-sighted: true, milestones.treant-awakened: true}
  - wait: 15d
  - expect:
      ledger.research.income.event:visiting-scholar: {atLeast: 50}
      ledger.gold.income.event:tribute: {atLeast: 20}
      ledger.flux.income.event:will-o-wisps: {atLeast: 15}
      ledger.essence.income.event:thin-veil: {atLeast: 2}
