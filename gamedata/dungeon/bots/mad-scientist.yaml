id: mad-scientist
description: Studies a little of everything, and breeds hybrids until one is perfect.
priorities:
  - call: basics
  - call: garrison
  - call: gold
  - call: growth
  - call: study
  - call: tidy
