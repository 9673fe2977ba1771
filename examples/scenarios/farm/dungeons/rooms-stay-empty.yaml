# A room that has been looted is still empty when the party comes back.
ruleset: farm
setup:
  quiet: true
  cleared: true
  level: 25
  zombies: [{as: a, kind: shambler, personality: loyal}]
commands:
  - travel: toxic-wasteland
  - enter: {dungeon: research-lab, party: [a]}
  - pull: seal
  - pull: vent
  - pull: unlock
  - explore: archive
  - expect: {resources.ancient-tome: 2}
  - return
  - travel: toxic-wasteland
  - enter: {dungeon: research-lab, party: [a]}
  - pull: seal
  - pull: vent
  - pull: unlock
  - explore: archive
  - expect: {resources.ancient-tome: 2}
