# A scroll brings back a zombie that died within the day, and is kept if nobody did.
ruleset: farm
setup:
  quiet: true
  cleared: true
  resources: {resurrection-scroll: 1}
  zombies: [{as: boom, kind: suicide-bomber, personality: loyal}]
commands:
  - use: {rule: read-a-resurrection-scroll}
  - expect: {rejected: nobody-fallen, resources.resurrection-scroll: 1}
  - siege: {target: millbrook, squad: [boom]}
  - wait: 0
  - expect: {horde.active: 0}
  - use: {rule: read-a-resurrection-scroll}
  - expect: {zombies.0.kind: suicide-bomber, resources.resurrection-scroll: 0}
