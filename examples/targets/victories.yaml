# What the standard pace is tuned to, with `--days 730 --until-decided`: five strategies that can win, none of them soon,
# little waste, and invasions worth fearing.
version: 1
targets:
  - {name: Viable, bots: [terror-lord], measure: reached.terror-lord, atLeast: 60%}
  - {name: Viable, bots: [dragons-hoard], measure: reached.dragons-hoard, atLeast: 60%}
  - {name: Viable, bots: [mad-scientist], measure: reached.mad-scientist, atLeast: 60%}
  - {name: Viable, bots: [harmonious-kingdom], measure: reached.harmonious-kingdom, atLeast: 60%}
  - {name: Viable, bots: [eternal-empire], measure: reached.eternal-empire, atLeast: 60%}
  - {name: No quick win, measure: victory-day, atLeast: 100}
  # The Harmonious Kingdom has no lower bound. A lost defense costs it 20 days of Harmony, so its best play seldom loses one.
  - {name: Invasions bite, bots: [terror-lord, dragons-hoard, mad-scientist, eternal-empire], measure: lost-share, atLeast: 5%}
  - name: Invasions can be held
    bots: [terror-lord, dragons-hoard, mad-scientist, harmonious-kingdom, eternal-empire]
    measure: lost-share
    atMost: 40%
  - {name: Crystals are scarce, measure: overflow-share.crystals, atMost: 25%}
  - {name: Food is scarce, measure: overflow-share.food, atMost: 25%}
  - {name: Flux is scarce, measure: overflow-share.flux, atMost: 25%}
