# Every spell and bomb is paid for as it is used.
ruleset: farm
setup:
  quiet: true
  cleared: true
  level: 21
  conquered: [copper-delve]
  research: [curses, bone-rituals, plague-catapults]
  resources: {virus-bomb: 1, fire-bomb: 1, resurrection-scroll: 1, bones: 20, corpse-parts: 5}
  zombies: [{as: bob, kind: shambler, personality: loyal}, {as: hulk, kind: zombie-giant, personality: loyal}]
commands:
  - siege: {target: marketon, squad: [bob], reserves: [[hulk]], hold: true}
  - cast: {tactic: hex}
  - cast: {tactic: virus-bomb}
  - expect: {battle.fighters.archer-2.ailments: [hexed, poisoned, weakened], resources.virus-bomb: 0}
  - cast: {tactic: shadow-bolt}
  - cast: {tactic: fire-bomb, lane: 1}
  - cast: {tactic: plague-catapult, lane: 3}
  - cast: {tactic: fear-curse, lane: 4}
  - expect: {rejected: no-lane}
  - fight: 1400
  - expect: {battle.fighters.bob: null}
  - cast: {tactic: resurrection-scroll}
  - cast: {tactic: bone-ritual}
  - cast: {tactic: fear-curse}
  - expect: {battle.fighters.bob.lane: 2, resources.bones: 0, resources.energy: 60}   # 15 to attack, and 10 + 5 + 10 for spells
  - wait: 0
