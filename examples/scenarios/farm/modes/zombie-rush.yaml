# A hundred conjured zombies, of any kind that has been discovered, against humans without end.
ruleset: farm
setup:
  quiet: true
  cleared: true
  events: [zombie-rush]
  zombies: [{kind: brute}]
commands:
  - rush: {target: zombie-rush, horde: [{kind: lich, count: 100}]}
  - expect: {rejected: locked}
  - rush: {target: zombie-rush, horde: [{kind: brute, count: 100}]}
  - expect: {battle.fighters.count: 200}
  - wait: 0
  - expect: {resources.rush-kills: {atLeast: 100}, horde.active: 1, zombies.0.wounds: 0%}
