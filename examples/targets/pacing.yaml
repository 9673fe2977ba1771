# When the mid game and the late game come at the standard pace. Each bound is on the median.
version: 1
targets:
  - name: Tier 2 is the mid game
    measure: day.tier-2
    bots: [terror-lord, dragons-hoard, mad-scientist, harmonious-kingdom, eternal-empire]
    atLeast: 25
    atMost: 70
  - name: Tier 3 is the late game
    measure: day.tier-3
    bots: [dragons-hoard, mad-scientist]    # the others win without it
    atLeast: 91
    atMost: 365
