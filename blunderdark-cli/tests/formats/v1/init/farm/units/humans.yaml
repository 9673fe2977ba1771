- {id: peasant, tags: [human, villager], body: {health: 40, attack: 6, defence: 0, speed: 1}, traits: [timid], drops: {corpse-parts: 0.3, soul-fragment: 0.05}}
- {id: militia, tags: [human, villager], body: {health: 70, attack: 10, defence: 10, speed: 1}, traits: [timid], drops: {iron-scraps: 0.5, soul-fragment: 0.1}}
- {id: archer, tags: [human, ranged], body: {health: 50, attack: 12, defence: 5, speed: 1}, range: 6, traits: [marksman], drops: {cloth: 0.5, soul-fragment: 0.1}}
- {id: soldier, tags: [human], body: {health: 120, attack: 16, defence: 25, speed: 1}, drops: {iron-scraps: 1, soul-fragment: 0.15, brainz: 0.1}}
- {id: crossbowman, tags: [human, ranged], body: {health: 70, attack: 22, defence: 15, speed: 0.9}, range: 6, drops: {iron-scraps: 0.5}}
- id: priest
  tags: [human, ranged, caster, disciplined]
  body: {health: 80, attack: 14, defence: 5, speed: 1}
  range: 6
  traits: [blessed, prayer]
  drops: {holy-water: 0.25}
- id: knight
  tags: [human, armoured, disciplined]
  body: {health: 220, attack: 26, defence: 50, speed: 0.9}
  traits: [slash, shield-bash]
  drops: {knights-armor: 0.15, soul-fragment: 0.25}
- id: paladin
  tags: [human, armoured, disciplined, boss]
  body: {health: 900, attack: 45, defence: 80, speed: 0.9}
  traits: [blessed, champion]
  drops: {soul-essence: 2}
- {id: forester, tags: [human], body: {health: 90, attack: 15, defence: 10, speed: 1.2}, traits: [slash], drops: {dark-wood: 0.5}}
- {id: trapper, tags: [human, ranged], body: {health: 60, attack: 10, defence: 5, speed: 1.1}, range: 6, traits: [snares], drops: {meat: 2}}
- {id: ice-mage, tags: [human, ranged, caster], body: {health: 80, attack: 20, defence: 5, speed: 1}, range: 6, traits: [chill], drops: {ice-crystal: 0.5}}
- {id: alchemist, tags: [human, ranged, caster], body: {health: 70, attack: 18, defence: 5, speed: 1}, range: 6, traits: [flames], drops: {ancient-tome: 0.25}}
- {id: engineer, tags: [human, ranged], body: {health: 80, attack: 14, defence: 10, speed: 1}, range: 6, traits: [grenades], drops: {gunpowder: 1}}
- {id: scavenger, tags: [human], body: {health: 80, attack: 14, defence: 10, speed: 1.3}, traits: [timid], drops: {cloth: 1}}
- id: castle-lord
  tags: [human, armoured, disciplined, boss]
  body: {health: 600, attack: 40, defence: 60, speed: 1}
  traits: [champion, slash, roar]
  drops: {royal-blood: 0.5, jewels: 1}
- id: king
  tags: [human, armoured, disciplined, boss]
  body: {health: 1500, attack: 60, defence: 80, speed: 1}
  traits: [champion, unshaken, roar]
  drops: {royal-blood: 2, soul-essence: 10}
