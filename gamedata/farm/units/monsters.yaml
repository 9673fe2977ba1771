- id: turned
  plural: Turned
  description: A human who died infected, and got up again on your side.
  tags: [undead, lesser]
  combat: {health: 50, attack: 8, defense: 0, speed: 1}
- id: skeleton
  description: A brittle fighter with no blood to lose, often summoned in mid-battle.
  tags: [undead, skeletal]
  combat: {health: 45, attack: 9, defense: 5, speed: 1.1}
  traits: [bloodless]
  drops: {bones: 2}
- id: ghost
  description: A frail spirit whose dark touch ignores armour, and who wards its friends.
  tags: [undead]
  combat: {health: 40, attack: 9, defense: 0, speed: 1.3}
  traits: [sorcery]
  drops: {soul-fragment: 0.3}
- id: feral-zombie
  description: An ordinary zombie, except that it is not yours.
  tags: [undead]
  combat: {health: 100, attack: 10, defense: 5, speed: 1}
  drops: {corpse-parts: 1}
- id: wolf-zombie
  description: It runs round the front line to get at those who shoot.
  tags: [undead]
  combat: {health: 80, attack: 16, defense: 5, speed: 2}
  traits: [flanker]
  drops: {meat: 3}
- id: riot-zombie
  description: It died in its armour, and still knows what the shield is for.
  tags: [undead, armoured]
  combat: {health: 200, attack: 18, defense: 60, speed: 0.9}
  traits: [shield-bash]
  drops: {iron-scraps: 2}
- id: mutant-zombie
  description: A big, hard-hitting brute in a cloud of poison.
  tags: [undead]
  combat: {health: 260, attack: 28, defense: 20, speed: 1}
  traits: [toxic-cloud]
  drops: {corrupted-dna: 0.5}
- id: ice-golem
  description: Slow, solid and so cold that its blows freeze.
  tags: [construct]
  combat: {health: 420, attack: 30, defense: 50, speed: 0.6}
  traits: [chill, heavy]
  drops: {ice-crystal: 2}
- id: fire-zombie
  description: It sets its victims alight, and is past minding flames itself.
  tags: [undead]
  combat: {health: 240, attack: 34, defense: 20, speed: 1.1}
  traits: [flames]
  drops: {obsidian: 1}
- id: demon
  description: A fiery invader whose blows splash over a crowd.
  combat: {health: 150, attack: 22, defense: 20, speed: 1.2}
  traits: [flames]
  drops: {soul-fragment: 0.5}
- id: pumpkinhead
  description: The Pumpkin King's foot soldier, with nothing much between the ears.
  tags: [undead]
  combat: {health: 90, attack: 12, defense: 10, speed: 1}
- id: sprinter
  description: The fastest of the wild dead, and it makes straight for those who shoot.
  tags: [undead]
  combat: {health: 70, attack: 16, defense: 0, speed: 3}
  traits: [flanker]
  drops: {corpse-parts: 0.5}
- id: screamer
  description: Its shriek leaves your zombies stumbling in confusion.
  tags: [undead]
  combat: {health: 90, attack: 12, defense: 5, speed: 2}
  traits: [scream]
  drops: {brainz: 0.2}
- id: undead-dog
  description: A fast stray whose bite leaves its victim bleeding.
  tags: [undead]
  combat: {health: 90, attack: 18, defense: 5, speed: 2.4}
  traits: [slash]
  drops: {bones: 2}
- id: mutated-spider
  description: It spits webs from a distance, which slow their victim to a crawl.
  tags: [undead, ranged]
  combat: {health: 140, attack: 24, defense: 15, speed: 1.4}
  range: 4
  traits: [webs]
  drops: {cloth: 1}
- id: fog-mutant
  description: It steps out of the Fog in mid-battle, and may be on either side.
  tags: [undead]
  combat: {health: 110, attack: 14, defense: 10, speed: 1.2}
- id: bone-golem
  description: A giant called up by a Summon Scroll, whose blows can stun.
  tags: [undead, skeletal]
  combat: {health: 600, attack: 40, defense: 40, speed: 0.9}
  traits: [heavy, bloodless, club]
- id: guild-champion
  description: A heavy fighter lent by a Guild Barracks to defend your farm.
  tags: [undead]
  combat: {health: 400, attack: 32, defense: 30, speed: 1.3}
  traits: [heavy]
