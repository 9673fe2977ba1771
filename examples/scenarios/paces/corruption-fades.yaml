# At the standard pace, Corruption above 50 fades by 1% each midnight.
version: 2
ruleset: dungeon
setup:
  pace: standard
  quiet: true
  resources: {corruption: 80}
commands:
  - wait: 16h
  - expect: {resources.corruption: 79.2}
