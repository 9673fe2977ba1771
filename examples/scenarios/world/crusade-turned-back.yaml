# A Crusade does not come if Corruption is below 200 when it is due.
ruleset: dungeon
setup:
  quiet: true
  resources: {corruption: 202}
  rooms: [{kind: crystal-mine, at: [11, 8]}]
  invasion: {kind: crusade, in: 1h}
commands:
  - recruit: {kind: imp}                      # takes 3.75
  - wait: 2h
  - expect: {lastInvasion: [called-off]}
