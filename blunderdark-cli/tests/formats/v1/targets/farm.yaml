# The pace that the farm's design intends.
version: 1
targets:
  - {name: The Capital falls, measure: victory-day, bots: [warlord], atLeast: 100, atMost: 300, in: 60%}
  - {name: The early game ends by day 30, measure: day.adept, bots: [warlord], atLeast: 10, atMost: 35, in: 80%}
  - {name: The late game begins near day 100, measure: day.master, bots: [warlord], atLeast: 80, atMost: 130, in: 80%}
  - {name: A farmer reaches level 10, measure: day.adept, bots: [farmer], atMost: 45, in: 80%}
  - {name: A mutator reaches fusion, measure: reached.two-become-one, bots: [mutator], atLeast: 80%}
