# The guide's example: Tier 2 should take five weeks for anyone, and come in time for an ordinary player's first invasion.
version: 1
targets:
  - {name: It can't be rushed, measure: day.tier-2, bots: [found], atLeast: 35}
  - {name: It comes in time, measure: day.tier-2, bots: [dragons-hoard], atMost: 42}
