# Talk sends a rival lord home half the time.
ruleset: dungeon
setup:
  quiet: true
  resources: {research: 50}
  invasion: {kind: rival-dungeon-lord, in: 1d}
commands:
  - use: {rule: negotiate}
  - expect: {lastInvasion: [called-off], resources.research: 0}
