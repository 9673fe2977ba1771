# The Dragon's Hoard should take more than two months for anyone, and stay within reach of an ordinary player.
version: 1
targets:
  - {name: It can't be rushed, measure: day.dragons-hoard, bots: [found], atLeast: 60}
  - {name: It can still be won, measure: day.dragons-hoard, bots: [dragons-hoard], atMost: 250}
