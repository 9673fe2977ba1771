# The pace that the design intends. The built-in prices miss it, and patches/pacing.yaml meets it.
version: 1
targets:
  - name: Tier 2 is the mid game
    measure: day.tier-2
    bots: [terror-lord, dragons-hoard, mad-scientist, harmonious-kingdom, eternal-empire]
    atLeast: 31
    atMost: 100
    in: 80%
  - name: Tier 3 is the late game
    measure: day.tier-3
    bots: [dragons-hoard, mad-scientist]    # the others win without it
    atLeast: 101
    atMost: 365
    in: 80%
