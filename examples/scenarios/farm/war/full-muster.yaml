# One zombie of each of the seven main kinds must win, and no other seven will do.
ruleset: farm
setup:
  quiet: true
  cleared: true
  level: 50
  conquered: [copper-delve, sunward]
  resources: {energy: 200}
  buildings: [{kind: command-center, at: [0, 10]}]
  zombies:
    - {as: a, kind: shambler, quality: iridium, level: 10, personality: loyal}
    - {as: b, kind: runner, quality: iridium, level: 10, personality: loyal}
    - {as: c, kind: spitter, quality: iridium, level: 10, personality: loyal}
    - {as: d, kind: brute, quality: iridium, level: 10, personality: loyal}
    - {as: e, kind: ghoul, quality: iridium, level: 10, personality: loyal}
    - {as: f, kind: lich, quality: iridium, level: 10, personality: loyal}
    - {as: g, kind: ancient-one, quality: iridium, level: 10, personality: loyal}
    - {as: h, kind: zombie-giant, quality: iridium, level: 10, personality: loyal}
    - {as: a2, kind: shambler, personality: loyal}
    - {as: b2, kind: runner, personality: loyal}
    - {as: c2, kind: spitter, personality: loyal}
    - {as: d2, kind: brute, personality: loyal}
    - {as: e2, kind: ghoul, personality: loyal}
    - {as: f2, kind: lich, personality: loyal}
    - {as: g2, kind: ancient-one, personality: loyal}
    - {as: b3, kind: runner, personality: loyal}
    - {as: c3, kind: spitter, personality: loyal}
commands:
  - siege: {target: marketon, squad: [h, b2, c2, d, e, f, g]}
  - wait: 0
  - expect: {lastBattle.won: true, resources: {muster-roll: 0, full-musters: 0}}
  - siege: {target: greywater, squad: [a, b, c, d, e, f, g]}
  - wait: 0
  - expect: {milestones.full-muster: true}
  - siege: {target: capital-city, squad: [a2, b3, c3, d2, e2, f2, g2]}
  - wait: 0
  - expect: {lastBattle.won: false, resources: {muster-roll: 0, full-musters: 1}}
