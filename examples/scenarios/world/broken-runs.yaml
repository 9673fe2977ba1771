# Any Corruption ends a run of pure days within the hour, and one unfed mouth a run of solvent days.
ruleset: dungeon
setup:
  quiet: true
  resources: {food: 65}
  prisoners: [rogue]
commands:
  - wait: 17h                                 # 65 + 5 from the Altar - 4 mouths x 17 hours leaves 2
  - expect: {tallies.pure-days: 1, tallies.solvent-days: 1}
  - use: {rule: execute}
  - wait: 1h
  - expect: {tallies.pure-days: 0, tallies.solvent-days: 0}
