# Checks the stats of each kind of zombie, and how mutations, gear, skills and research change them.
ruleset: farm
setup:
  quiet: true
  cleared: true
  buildings: [{kind: mausoleum, at: [0, 10], level: 2}]
  zombies:
    - {as: runner, kind: runner, personality: loyal}
    - {as: spitter, kind: spitter, personality: loyal}
    - {as: brute, kind: brute, personality: loyal}
    - {as: ghoul, kind: ghoul, personality: loyal}
    - {as: lich, kind: lich, personality: loyal}
    - {as: ancient, kind: ancient-one, personality: loyal}
    - {as: stalker, kind: stalker, personality: loyal}
    - {as: bloater, kind: bloater, personality: loyal}
    - {as: wight, kind: wight, personality: loyal}
    - {as: a, kind: shambler, mutations: [armored-skin, razor-claws], personality: loyal}
    - {as: b, kind: shambler, mutations: [bloated, extra-arms], personality: loyal}
    - {as: c, kind: shambler, mutations: [long-legs, thick-fur], personality: loyal}
    - {as: d, kind: shambler, mutations: [colossus, acid-spit], personality: loyal}
    - {as: e, kind: shambler, mutations: [slippery, phantom], personality: loyal}
    - {as: f, kind: shambler, mutations: [berserker, explosive], personality: loyal}
    - {as: g, kind: shambler, statuses: [soul-imbued, blood-variant, bone-hardened], personality: loyal}
commands:
  - expect: {zombies.runner: {health: 70, attack: 12, defence: 0, speed: 2, dodge: 20%}}
  - expect: {zombies.spitter: {health: 80, attack: 20, defence: 5, speed: 1, range: 6}}
  - expect: {zombies.brute: {health: 300, attack: 24, defence: 30, speed: 0.7}}
  - expect: {zombies.ghoul: {health: 180, attack: 34, defence: 15, speed: 1.8}}
  - expect: {zombies.lich: {health: 160, attack: 45, defence: 10, speed: 0.9, range: 6}}
  - expect: {zombies.ancient: {health: 800, attack: 70, defence: 60, speed: 0.8}}
  - expect: {zombies.stalker.dodge: 20%, zombies.bloater.range: 6, zombies.wight.range: 6}
  - expect: {zombies.a: {defence: 7.5, attack: 13}, zombies.b: {health: 130, hits: 2}, zombies.c: {speed: 1.3, defence: 6}}
  - expect: {zombies.d: {health: 160, meal: 2, range: 4}, zombies.e.dodge: 55%, zombies.g: {attack: 12, defence: 7.2}}
  - expect: {zombies.f.traits: {fury: 10, explosive: 1}}
