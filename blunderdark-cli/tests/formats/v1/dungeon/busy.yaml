# A dungeon in which every kind of job is under way, with an invasion announced.
version: 1
ruleset: dungeon
seed: 11
setup:
  time: {day: 120, hour: 8}
  resources: {crystals: 2000, food: 900, gold: 900, research: 600, flux: 200, essence: 80, corruption: 45, executions: 3}
  floors: [[], [], []]
  research: [alchemy, dark-arts-i]
  prisoners: [warrior, rogue, mage, cleric]
  events: [merchant, rich-seam, void-rift]
  rooms:
    - {as: mine, kind: crystal-mine, at: [11, 8], features: [phylactery]}
    - {as: shop, kind: trap-workshop, at: [8, 11], upgrades: [enchanted-traps]}
    - {as: cells, kind: torture-chamber, at: [2, 8], upgrades: [interrogation-mastery, flesh-laboratory, expansion]}
    - {as: pool, kind: spawning-pool, at: [8, 2]}
    - {as: nursery, kind: spawning-pool, at: [14, 2], upgrades: [selective-breeding]}
    - {as: old-mine, kind: crystal-mine, at: [2, 2], upgrades: [deeper-shafts]}
    - {as: doomed, kind: shadow-library, at: [15, 15]}
    - {as: old-pool, kind: spawning-pool, floor: 2, at: [15, 15], upgrades: [accelerated-mutation]}
    - {as: cracked, kind: barracks, at: [2, 14], damage: 40%}
    - {as: deep, kind: mushroom-grove, floor: 2, at: [11, 8]}
    - {as: library, kind: shadow-library, floor: 3, at: [2, 2]}
  doors: [[mine, altar], [shop, altar]]
  hallways:
    - {as: west-way, from: altar, to: cells}
    - {as: north-way, from: altar, to: pool}
    - {as: east-way, from: pool, to: nursery}
    - {as: south-way, from: cells, to: cracked}
  links: [{as: stairs, kind: stairs, from: mine, to: deep}, {as: rift, kind: portal, from: altar, to: library}]
  inhabitants:
    - {as: kip, kind: kobold, room: mine, statuses: [veteran]}
    - {as: tinker, kind: goblin, room: shop}
    - {as: ann, kind: turncoat, room: cells, statuses: [stout-hearted]}
    - {as: eye, kind: beholder, room: library}
    - {as: rock, kind: stone-elemental}
    - {as: nob, kind: goblin}
    - {as: nib, kind: kobold}
    - {as: sentry, kind: skeleton, room: west-way}
    - {as: timid, kind: kobold, room: cells}
  traps: [{kind: blade-trap, room: west-way}, {kind: poison-gas-trap, room: north-way}, {kind: alarm-trap}]
  invasion: {kind: raid, in: 3d, party: [paladin, rogue, mage], entry: surface-entrance}
commands:
  - fuse: {room: pool, parents: [goblin-1, kobold-1], as: hob}
  - demolish: old-mine
  - demolish: old-pool
  - craft: {room: shop, recipe: spike-trap}
  - wait: 1d 2h
  - assign: {who: hob, to: mine, role: guard}
  - assign: {who: eye, to: deep, also: true}
  - switch: {what: eye, rule: anti-magic, on: false}
  - prioritize: {room: mine, on: true}
  - breed: {room: nursery, kind: kobold}
  - use: {what: rock, rule: expedition}
  - use: {rule: ransom}
  - fuse: {room: pool, parents: [nob, nib], as: second-hob}
  - craft: {room: cells, recipe: interrogate}
  - craft: {room: shop, recipe: pit-trap}
  - craft: {room: shop, recipe: magic-ward}
  - upgrade: {room: mine, to: deeper-shafts}
  - repair: cracked
  - demolish: doomed
  - build: {kind: crystal-mine, at: [2, 2], as: new-mine}
  - build: {kind: mushroom-grove, floor: 2, at: [2, 2], as: annex}
  - research: improved-mining
  - build: {kind: soul-well, floor: 3, at: [10, 10], as: well}
  - dig: 4
  - wait: 47
