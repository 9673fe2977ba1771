# The pace that the farm's design intends.
version: 1
targets:
  - {name: The Capital falls, measure: victory-day, bots: [warlord], atLeast: 130, atMost: 300, in: 60%}
  - {name: The early game ends near day 30, measure: day.adept, bots: [warlord], atLeast: 22, atMost: 38, in: 80%}
  - {name: The late game begins near day 100, measure: day.master, bots: [warlord], atLeast: 85, atMost: 115, in: 80%}
  - {name: Raids bite, measure: lost-share, bots: [warlord], atLeast: 10%, atMost: 40%}
  - {name: A farmer reaches level 10, measure: day.adept, bots: [farmer], atMost: 75, in: 80%}
  - {name: A mutator reaches fusion, measure: reached.two-become-one, bots: [mutator], atLeast: 80%}
