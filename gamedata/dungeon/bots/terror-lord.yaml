id: terror-lord
description: Digs ten floors, breeds Corruption and calls a Demon Lord.
priorities:
  - call: basics
  - call: garrison
  - call: gold
  - call: growth
  - call: study
  - call: tidy
