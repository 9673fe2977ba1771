version: 1
targets:
  - {name: Nobody wins in three days, measure: win, atMost: 0%}
