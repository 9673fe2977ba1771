- id: rallying-cry
  description: Urge the whole horde to move faster and hit harder for a short while.
  requires: {learnt: rallying-cry}
  uses: 1
  casts: rallying-cry
- id: shadow-bolt
  description: Strike the foremost foe with dark magic that ignores armour.
  requires: {level: {atLeast: 21}}
  cost: {energy: 5}
  uses: 3
  attack: 60
  casts: shadow-bolt
- {id: hex, description: "Curse the foremost foes, so that they take more damage.", requires: {researched: curses}, cost: {energy: 10}, uses: 2, casts: hex}
- id: fear-curse
  description: Send a group of humans running. It does nothing to monsters.
  requires: {researched: curses}
  cost: {energy: 10}
  uses: 1
  casts: fear-curse
- id: bone-ritual
  description: Spend Bones to raise Skeletons in the middle of a fight.
  requires: {researched: bone-rituals}
  cost: {bones: 20}
  uses: 1
  casts: bone-ritual
- id: plague-catapult
  description: Hurl Corpse Parts that blast and infect foes. Those who die infected join you.
  requires: {researched: plague-catapults}
  cost: {corpse-parts: 5}
  uses: 2
  attack: 50
  casts: plague-catapult
- {id: virus-bomb, description: Throw it into a crowd to poison and weaken your foes., cost: {virus-bomb: 1}, uses: 3, casts: virus-bomb}
- id: fire-bomb
  description: Throw a burst of fire, and mind that your own zombies stand clear.
  cost: {fire-bomb: 1}
  uses: 3
  attack: 60
  casts: fire-bomb
- {id: resurrection-scroll, description: Read it to put a fallen zombie back in the fight., cost: {resurrection-scroll: 1}, uses: 1, casts: resurrection}
- {id: summon-scroll, description: Read it to call a Bone Golem to your side., cost: {summon-scroll: 1}, uses: 1, casts: golem-calling}
