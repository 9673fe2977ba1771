# For `search`, whose bot is called `found`.
version: 1
targets:
  - {name: It can't be rushed, measure: day.capital-city, bots: [found], atLeast: 100}
