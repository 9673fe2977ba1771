id: eternal-empire
description: Builds a hundred rooms, houses three Uniques and keeps everybody fed for a year.
priorities:
  - call: basics
  - call: garrison
  - call: gold
  - call: growth
  - call: study
  - call: tidy
