# A bribe always sends a rival lord home.
ruleset: dungeon
setup:
  quiet: true
  resources: {gold: 150}
  invasion: {kind: rival-dungeon-lord, in: 1d}
commands:
  - use: {rule: bribe-the-rival}
  - expect: {lastInvasion: [called-off], resources.gold: 0}
