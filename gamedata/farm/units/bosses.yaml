- id: crypt-lich
  description: A dead sorcerer who summons Skeletons and leaps clear when you close in.
  tags: [undead, caster, boss]
  combat: {health: 200, attack: 14, defense: 10, speed: 1}
  traits: [sorcery, bone-calling, blink]
- id: headless-huntsman
  plural: Headless Huntsmen
  description: He charges the strongest of your zombies, though it is unclear how he aims.
  tags: [undead, boss]
  combat: {health: 700, attack: 30, defense: 25, speed: 1.5}
  traits: [champion, charge]
- id: war-machine
  description: A slow heap of armour that shoots from afar and lobs grenades.
  tags: [construct, boss]
  combat: {health: 700, attack: 30, defense: 60, speed: 0.5}
  range: 6
  traits: [heavy, grenades]
- id: mutant-blob
  description: It poisons whatever stands near, and slowly knits itself together.
  tags: [boss]
  combat: {health: 900, attack: 30, defense: 10, speed: 0.6}
  traits: [heavy, toxic-cloud, blood-soaked]
- id: last-bishop
  description: He strikes from afar with holy force, and prays his flock back to health.
  tags: [human, caster, disciplined, boss]
  combat: {health: 700, attack: 30, defense: 30, speed: 1}
  range: 6
  traits: [blessed, prayer]
- id: mad-king
  description: A dead monarch who clubs your best zombie and summons Skeletons to watch.
  tags: [undead, boss]
  combat: {health: 1600, attack: 60, defense: 50, speed: 1}
  traits: [champion, club, bone-calling]
- id: dragon-lich
  description: It breathes fire on the strongest, and can be neither stunned nor frightened.
  tags: [undead, boss]
  combat: {health: 5000, attack: 90, defense: 60, speed: 1}
  range: 4
  traits: [champion, flames, unshaken]
- id: pumpkin-king
  description: A burning gourd with a crown, who picks on your strongest zombie.
  tags: [undead, boss]
  combat: {health: 700, attack: 24, defense: 20, speed: 1}
  traits: [champion, flames]
- id: zombie-santa
  description: He knows who has been naughty, and his blows are holy.
  tags: [undead, boss]
  combat: {health: 600, attack: 16, defense: 20, speed: 1.2}
  traits: [champion, blessed]
- id: blood-moon-werewolf
  plural: Blood Moon Werewolves
  description: A swift beast that leaves its prey bleeding, and is all but impossible to fell.
  tags: [boss]
  combat: {health: 100000, attack: 50, defense: 30, speed: 1.8}
  traits: [champion, slash, unshaken]
- id: demon-king
  description: He burns the strongest first, and has more health than any one squad should face.
  tags: [boss]
  combat: {health: 100000, attack: 70, defense: 50, speed: 1}
  traits: [champion, flames, unshaken]
