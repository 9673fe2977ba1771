# For `search`, whose bot is called `found`. A run checks the target on its own measure.
version: 1
targets:
  - {name: It can't be rushed, measure: day.terror-lord, bots: [found], atLeast: 100}
  - {name: It can't be rushed, measure: day.dragons-hoard, bots: [found], atLeast: 100}
  - {name: It can't be rushed, measure: day.mad-scientist, bots: [found], atLeast: 100}
  - {name: It can't be rushed, measure: day.harmonious-kingdom, bots: [found], atLeast: 100}
  - {name: It can't be rushed, measure: day.tier-2, bots: [found], atLeast: 25}
  - {name: It can't be rushed, measure: day.tier-3, bots: [found], atLeast: 91}
