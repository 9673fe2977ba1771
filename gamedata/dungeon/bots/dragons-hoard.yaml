id: dragons-hoard
description: Turns Mines over to Gold, builds a lair and a throne, and keeps a Dragon happy.
priorities:
  - call: basics
  - call: garrison
  - call: gold
  - call: growth
  - call: study
  - call: tidy
