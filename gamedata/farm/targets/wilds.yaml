- id: restless-dead
  description: Those residents of the Forgotten Cemetery who will not stay put.
  tags: [wild]
  kind: challenge
  tier: 1
  requires: {visiting: forgotten-cemetery}
  cost: {energy: 10}
  recovers: 45d
  loot: {bones: 10}
  seconds: 180
  might: 53.3%
  toughness: 455%
  foes:
    - {unit: skeleton, count: 3}
    - {unit: feral-zombie, count: 2, after: 45}
    - {unit: ghost, after: 45}
  recommended:
    - {kind: shambler, count: 3, quality: silver}
- id: huntsmans-pack
  name: "The Huntsman's Pack"
  description: Wolf Zombies run through the Haunted Forest, and their master is not far behind.
  tags: [wild]
  kind: challenge
  tier: 2
  requires: {visiting: haunted-forest}
  cost: {energy: 10}
  recovers: 45d
  loot: {tree-seed: 1, soul-essence: 1}
  seconds: 180
  might: 110.6%
  toughness: 250%
  foes:
    - {unit: wolf-zombie, count: 6}
    - {unit: headless-huntsman, lane: 2, after: 45}
  recommended:
    - {kind: brute, count: 2, quality: silver}
    - {kind: shambler, count: 4, quality: gold, level: 3}
    - {kind: spitter, count: 2, quality: silver}
- id: scavenger-ambush
  description: The Abandoned City's looters will fight for their Iron Scraps.
  tags: [wild]
  kind: challenge
  tier: 2
  requires: {visiting: abandoned-city}
  cost: {energy: 10}
  recovers: 45d
  loot: {iron-scraps: 15}
  seconds: 180
  might: 280%
  foes:
    - {unit: scavenger, count: 12}
    - {unit: riot-zombie, count: 6, after: 45}
  recommended:
    - {kind: brute, count: 6, quality: gold, level: 2}
    - {kind: ghoul, count: 3, quality: silver}
- id: feral-streets
  description: The Abandoned City's fastest dead, and a Hound Specimen for whoever beats them.
  tags: [wild]
  kind: challenge
  tier: 2
  requires: {visiting: abandoned-city}
  cost: {energy: 10}
  recovers: 45d
  loot: {hound-specimen: 1, electronics: 2}
  seconds: 180
  might: 162.8%
  toughness: 490%
  foes:
    - {unit: undead-dog, count: 6}
    - {unit: sprinter, count: 6, after: 45}
    - {unit: screamer, count: 3, after: 45}
  recommended:
    - {kind: brute, count: 6, quality: gold, level: 2}
    - {kind: ghoul, count: 3, quality: silver}
- id: spider-nest
  description: Mutated Spiders wait beyond Acid Pools, with a Spider Specimen to be won.
  tags: [wild]
  kind: challenge
  tier: 2
  requires: {visiting: toxic-wasteland}
  cost: {energy: 10}
  recovers: 45d
  loot: {spider-specimen: 1, irradiated-metal: 2}
  seconds: 180
  might: 228.4%
  toughness: 135%
  foes:
    - {unit: acid-pool, count: 3, at: 18}
    - {unit: mutated-spider, count: 12}
    - {unit: mutant-zombie, count: 3, at: 32, after: 45}
  recommended:
    - {kind: brute, count: 8, quality: gold, level: 4}
    - {kind: ghoul, count: 6, quality: gold, level: 3}
- id: abominations
  description: A herd of Mutant Zombies in the Toxic Wasteland, good for Mutagenic Gel.
  tags: [wild]
  kind: challenge
  tier: 3
  requires: {visiting: toxic-wasteland}
  cost: {energy: 10}
  recovers: 45d
  loot: {mutagenic-gel: 4}
  seconds: 300
  might: 129.8%
  toughness: 190%
  foes:
    - {unit: acid-pool, count: 3, at: 14}
    - {unit: mutant-zombie, count: 15}
  recommended:
    - {kind: brute, count: 8, quality: gold, level: 4}
    - {kind: ghoul, count: 6, quality: gold, level: 3}
- id: golem-field
  description: Ice Golems stand in ranks on the Frozen Tundra, guarding a Frost Lich Seed.
  tags: [wild]
  kind: challenge
  tier: 3
  requires: {visiting: frozen-tundra}
  cost: {energy: 10}
  recovers: 45d
  loot: {frost-lich-seed: 1}
  seconds: 300
  might: 211.8%
  toughness: 185%
  foes:
    - {unit: ice-golem, count: 12}
    - {unit: ice-mage, count: 3, at: 38}
  recommended:
    - {kind: brute, count: 8, quality: gold, level: 6}
    - {kind: ghoul, count: 6, quality: gold, level: 5}
    - {kind: lich, count: 4, quality: gold, level: 3}
- id: dragon-lich
  description: The lord of the Volcano Lair keeps Primal Essence behind lava and Fire Zombies.
  tags: [wild]
  kind: challenge
  tier: 4
  requires: {visiting: volcano-lair}
  cost: {energy: 10}
  recovers: 45d
  loot: {soul-essence: 10, primal-essence: 1}
  seconds: 300
  might: 204.2%
  toughness: 105%
  foes:
    - {unit: lava-flow, count: 3, at: 12}
    - {unit: fire-zombie, count: 15}
    - {unit: dragon-lich, lane: 2, at: 39}
  recommended:
    - {kind: ancient-one, count: 2, quality: gold, level: 4}
    - {kind: brute, count: 7, quality: gold, level: 8}
    - {kind: ghoul, count: 9, quality: gold, level: 8}
    - {kind: lich, count: 6, quality: gold, level: 6}
