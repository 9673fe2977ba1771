# A Suicide Bomber blows up when it reaches a foe, and does not come home.
ruleset: farm
setup:
  quiet: true
  cleared: true
  zombies: [{as: boom, kind: suicide-bomber, personality: loyal}]
commands:
  - siege: {target: millbrook, squad: [boom]}
  - wait: 0
  - expect: {lastBattle: {losses: 1, slain: {atLeast: 1}}, zombies.boom: null}   # 120 at the centre of the blast, and a peasant has 36
