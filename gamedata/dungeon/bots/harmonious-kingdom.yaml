id: harmonious-kingdom
description: Makes no Corruption, scares nobody, and spreads over seven floors.
priorities:
  - call: basics
  - call: garrison
  - call: gold
  - call: growth
  - call: study
  - call: tidy
