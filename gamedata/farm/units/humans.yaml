- id: peasant
  description: Unarmoured, barely armed and apt to run when hurt.
  tags: [human, villager]
  combat: {health: 40, attack: 6, defense: 0, speed: 1}
  traits: [timid]
  drops: {corpse-parts: 0.3, soul-fragment: 0.05}
- id: militia
  plural: Militia
  description: A villager with a little armour, and no more courage than the rest.
  tags: [human, villager]
  combat: {health: 70, attack: 10, defense: 10, speed: 1}
  traits: [timid]
  drops: {iron-scraps: 0.5, soul-fragment: 0.1}
- id: archer
  description: Shoots at your weakest zombie, and backs away from the others.
  tags: [human, ranged]
  combat: {health: 50, attack: 12, defense: 5, speed: 1}
  range: 6
  traits: [marksman]
  drops: {cloth: 0.5, soul-fragment: 0.1}
- id: soldier
  description: A plain, steady fighter who fills the ranks of towns and forts.
  tags: [human]
  combat: {health: 120, attack: 16, defense: 25, speed: 1}
  drops: {iron-scraps: 1, soul-fragment: 0.15, brainz: 0.1}
- id: crossbowman
  plural: Crossbowmen
  description: Hits much harder than an Archer, and stands his ground.
  tags: [human, ranged]
  combat: {health: 70, attack: 22, defense: 15, speed: 0.9}
  range: 6
  drops: {iron-scraps: 0.5}
- id: priest
  description: Heals his friends, and his holy blows are especially cruel to zombies.
  tags: [human, ranged, caster, disciplined]
  combat: {health: 80, attack: 14, defense: 5, speed: 1}
  range: 6
  traits: [blessed, prayer]
  drops: {holy-water: 0.25}
- id: knight
  description: Heavily armoured, with a sword that draws blood and a shield that shoves.
  tags: [human, armoured, disciplined]
  combat: {health: 220, attack: 26, defense: 50, speed: 0.9}
  traits: [slash, shield-bash]
  drops: {knights-armor: 0.15, soul-fragment: 0.25}
- id: paladin
  description: A fearless holy champion in the thickest armour, who seeks out your strongest.
  tags: [human, armoured, disciplined, boss]
  combat: {health: 900, attack: 45, defense: 80, speed: 0.9}
  traits: [blessed, champion]
  drops: {soul-essence: 2}
- id: forester
  description: A brisk woodsman whose axe leaves its victims bleeding.
  tags: [human]
  combat: {health: 90, attack: 15, defense: 10, speed: 1.2}
  traits: [slash]
  drops: {dark-wood: 0.5}
- id: trapper
  description: Shoots from a distance, and lays Snares for whatever comes closer.
  tags: [human, ranged]
  combat: {health: 60, attack: 10, defense: 5, speed: 1.1}
  range: 6
  traits: [snares]
  drops: {meat: 2}
- id: ice-mage
  description: A frail caster whose every hit leaves a zombie frozen and slow.
  tags: [human, ranged, caster]
  combat: {health: 80, attack: 20, defense: 5, speed: 1}
  range: 6
  traits: [chill]
  drops: {ice-crystal: 0.5}
- id: alchemist
  description: Throws fire from behind the lines, and sometimes leaves an Ancient Tome.
  tags: [human, ranged, caster]
  combat: {health: 70, attack: 18, defense: 5, speed: 1}
  range: 6
  traits: [flames]
  drops: {ancient-tome: 0.25}
- id: engineer
  description: His grenades hurt everyone near where they land, his own side included.
  tags: [human, ranged]
  combat: {health: 80, attack: 14, defense: 10, speed: 1}
  range: 6
  traits: [grenades]
  drops: {gunpowder: 1}
- id: scavenger
  description: A quick looter who may think better of the fight once wounded.
  tags: [human]
  combat: {health: 80, attack: 14, defense: 10, speed: 1.3}
  traits: [timid]
  drops: {cloth: 1}
- id: castle-lord
  description: He rouses his garrison with a roar, then goes for your best zombie.
  tags: [human, armoured, disciplined, boss]
  combat: {health: 600, attack: 40, defense: 60, speed: 1}
  traits: [champion, slash, roar]
  drops: {royal-blood: 0.5, jewels: 1}
- id: king
  description: The last of your enemies, who rouses his men and cannot be stunned or scared.
  tags: [human, armoured, disciplined, boss]
  combat: {health: 1500, attack: 60, defense: 80, speed: 1}
  traits: [champion, unshaken, roar]
  drops: {royal-blood: 2, soul-essence: 10}
- id: gravedigger
  description: His spade can stun a zombie, as he knows from long practice.
  tags: [human, villager]
  combat: {health: 80, attack: 11, defense: 5, speed: 0.9}
  traits: [club]
  drops: {bones: 2}
