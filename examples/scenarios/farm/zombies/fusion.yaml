# A fused zombie has 70% of its parents' summed stats (80% with the skill), and at least 5% more than the better parent.
ruleset: farm
setup:
  quiet: true
  cleared: true
  research: [zombie-fusion]
  skills: {fusion-master: 1}
  milestones: [first-freak]
  resources: {soul-essence: 15}
  buildings:
    - {as: lab, kind: mutation-lab, at: [0, 10]}
    - {kind: feeding-trough, at: [0, 0], level: 3, food: 60}
  zombies:
    - {as: a, kind: shambler, level: 10, mutations: [grave-nose], personality: loyal}
    - {as: b, kind: runner, level: 10, personality: loyal}
    - {as: c, kind: brute, level: 10, count: 2, personality: loyal}
    - {as: d, kind: ghoul, level: 10, count: 2, personality: loyal}
    - {as: young, kind: shambler, level: 9, personality: loyal}
commands:
  - fuse: {in: lab, parents: [a, young]}
  - expect: {rejected: cannot-fuse}
  - fuse: {in: lab, parents: [a, c-1]}
  - expect: {rejected: cannot-fuse}
  - fuse: {in: lab, parents: [a, b], as: child}
  - wait: 12h
  - expect: {zombies.a: null, zombies.child: {kind: stalker, tier: rare, fused: true, mutations.grave-nose: true}, resources.soul-essence: 12}
  - fuse: {in: lab, parents: [child, c-1]}
  - expect: {rejected: cannot-fuse}
  - fuse: {in: lab, parents: [c-1, c-2], as: hulk}
  - wait: 12h
  - fuse: {in: lab, parents: [d-1, d-2], as: terror}
  - wait: 12h
  - expect: {zombies.hulk.tier: epic, zombies.terror.tier: legendary, milestones.fused-of-every-tier: true}
