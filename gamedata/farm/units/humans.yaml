- {id: peasant, tags: [human, villager], combat: {health: 40, attack: 6, defense: 0, speed: 1}, traits: [timid], drops: {corpse-parts: 0.3, soul-fragment: 0.05}}
- {id: militia, tags: [human, villager], combat: {health: 70, attack: 10, defense: 10, speed: 1}, traits: [timid], drops: {iron-scraps: 0.5, soul-fragment: 0.1}}
- {id: archer, tags: [human, ranged], combat: {health: 50, attack: 12, defense: 5, speed: 1}, range: 6, traits: [marksman], drops: {cloth: 0.5, soul-fragment: 0.1}}
- {id: soldier, tags: [human], combat: {health: 120, attack: 16, defense: 25, speed: 1}, drops: {iron-scraps: 1, soul-fragment: 0.15, brainz: 0.1}}
- {id: crossbowman, tags: [human, ranged], combat: {health: 70, attack: 22, defense: 15, speed: 0.9}, range: 6, drops: {iron-scraps: 0.5}}
- id: priest
  tags: [human, ranged, caster, disciplined]
  combat: {health: 80, attack: 14, defense: 5, speed: 1}
  range: 6
  traits: [blessed, prayer]
  drops: {holy-water: 0.25}
- id: knight
  tags: [human, armoured, disciplined]
  combat: {health: 220, attack: 26, defense: 50, speed: 0.9}
  traits: [slash, shield-bash]
  drops: {knights-armor: 0.15, soul-fragment: 0.25}
- id: paladin
  tags: [human, armoured, disciplined, boss]
  combat: {health: 900, attack: 45, defense: 80, speed: 0.9}
  traits: [blessed, champion]
  drops: {soul-essence: 2}
- {id: forester, tags: [human], combat: {health: 90, attack: 15, defense: 10, speed: 1.2}, traits: [slash], drops: {dark-wood: 0.5}}
- {id: trapper, tags: [human, ranged], combat: {health: 60, attack: 10, defense: 5, speed: 1.1}, range: 6, traits: [snares], drops: {meat: 2}}
- {id: ice-mage, tags: [human, ranged, caster], combat: {health: 80, attack: 20, defense: 5, speed: 1}, range: 6, traits: [chill], drops: {ice-crystal: 0.5}}
- {id: alchemist, tags: [human, ranged, caster], combat: {health: 70, attack: 18, defense: 5, speed: 1}, range: 6, traits: [flames], drops: {ancient-tome: 0.25}}
- {id: engineer, tags: [human, ranged], combat: {health: 80, attack: 14, defense: 10, speed: 1}, range: 6, traits: [grenades], drops: {gunpowder: 1}}
- {id: scavenger, tags: [human], combat: {health: 80, attack: 14, defense: 10, speed: 1.3}, traits: [timid], drops: {cloth: 1}}
- id: castle-lord
  tags: [human, armoured, disciplined, boss]
  combat: {health: 600, attack: 40, defense: 60, speed: 1}
  traits: [champion, slash, roar]
  drops: {royal-blood: 0.5, jewels: 1}
- id: king
  tags: [human, armoured, disciplined, boss]
  combat: {health: 1500, attack: 60, defense: 80, speed: 1}
  traits: [champion, unshaken, roar]
  drops: {royal-blood: 2, soul-essence: 10}
- {id: gravedigger, tags: [human, villager], combat: {health: 80, attack: 11, defense: 5, speed: 0.9}, traits: [club], drops: {bones: 2}}
