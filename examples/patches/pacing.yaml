# Restores the pace that the design intends: Tier 2 from the second month, and Tier 3 after day 100.
# Prices can't do it, since a store holds less than a day's mining. Research that has ever been gathered can.
rules:
  - id: tier-2-takes-study
    while: {earned: {research: {below: 18000}}}
    for: tier-2
    modify: {forbidden: true}
  - id: tier-3-takes-more
    while: {earned: {research: {below: 70000}}}
    for: tier-3
    modify: {forbidden: true}
