# The humans'.
- id: barricade
  description: A town's makeshift wall, which holds you up while its Archers shoot.
  tags: [construct, wall]
  form: wall
  combat: {health: 120, attack: 0, defense: 0, speed: 0}
- id: rampart
  description: The thick wall of a fortress or castle. The gate may be quicker.
  tags: [construct, wall]
  form: wall
  combat: {health: 500, attack: 0, defense: 40, speed: 0}
- id: portcullis
  plural: Portcullises
  description: A gate as strong as the wall, until someone breaks its Gate Winch.
  tags: [construct, wall]
  form: wall
  combat: {health: 500, attack: 0, defense: 40, speed: 0}
- id: drawbridge
  description: It bars the way over the moat until it or its Bridge Winch is broken.
  tags: [construct, wall]
  form: wall
  combat: {health: 500, attack: 0, defense: 40, speed: 0}
# A winch stands three paces behind its gate, which is where a Ghoul lands. A lever stands before its traps.
- id: gate-winch
  description: Break it and the Portcullis opens. It is well housed against shots.
  tags: [construct, winch]
  form: tower
  combat: {health: 40, attack: 0, defense: 0, speed: 0}
  traits: [opens-the-gate]
- id: bridge-winch
  description: Break it, best at close quarters, and the Drawbridge comes down.
  tags: [construct, winch]
  form: tower
  combat: {health: 40, attack: 0, defense: 0, speed: 0}
  traits: [lowers-the-bridge]
- id: trap-lever
  description: Break it to disarm the pits behind it.
  tags: [construct, winch]
  form: tower
  combat: {health: 20, attack: 0, defense: 0, speed: 0}
  traits: [locks-the-traps]
- id: archer-tower
  description: It outranges an Archer, and must fall before the siege is won.
  tags: [construct]
  form: tower
  combat: {health: 200, attack: 14, defense: 20, speed: 0}
  range: 8
- id: turret
  description: An armoured gun with a long reach and nobody to switch it off.
  tags: [construct]
  form: tower
  combat: {health: 160, attack: 22, defense: 40, speed: 0}
  range: 8
- id: hall
  description: The heart of a village or town, which must fall for you to win.
  tags: [construct]
  form: tower
  combat: {health: 60, attack: 0, defense: 0, speed: 0}
- id: keep
  description: The stout heart of a stronghold. It does not fight, but it must come down.
  tags: [construct]
  form: tower
  combat: {health: 700, attack: 0, defense: 40, speed: 0}
- id: spikes
  description: A simple trap that wounds the zombie who finds it.
  tags: [construct]
  form: trap
  combat: {health: 1, attack: 30, defense: 0, speed: 0}
- id: deep-pit
  description: A long drop that few small zombies survive, unless its Trap Lever is broken.
  tags: [construct]
  form: trap
  combat: {health: 1, attack: 250, defense: 0, speed: 0}
- id: snare
  description: A Trapper's noose, which stuns whoever steps in it.
  tags: [construct]
  form: trap
  combat: {health: 1, attack: 15, defense: 0, speed: 0}
  traits: [snaring]
- id: holy-moat
  description: Blessed water that scalds zombies as they wade through.
  tags: [construct]
  form: moat
  combat: {health: 1, attack: 8, defense: 0, speed: 0}
  traits: [blessed]
- id: field-cannon
  description: Slow to load, but its shot carries far and scatters a crowd.
  tags: [construct]
  form: tower
  combat: {health: 240, attack: 36, defense: 40, speed: 0}
  range: 10
  traits: [cannonade]
  drops: {gunpowder: 2}

# The land's own.
- id: acid-pool
  description: It poisons whatever wades through it.
  tags: [construct]
  form: moat
  combat: {health: 1, attack: 12, defense: 0, speed: 0}
  traits: [acid]
- id: lava-flow
  description: It burns those who cross it, and may leave them alight.
  tags: [construct]
  form: moat
  combat: {health: 1, attack: 20, defense: 0, speed: 0}
  traits: [molten]

# The farm's. Each is what its building is in a raid.
- id: obstacle
  description: "Any ordinary building of yours, as raiders see it: something to break."
  tags: [construct, wall]
  form: wall
  combat: {health: 300, attack: 0, defense: 10, speed: 0}
- id: wooden-fence
  description: A flimsy wall that delays raiders, or sends them the long way round.
  tags: [construct, wall, fortification]
  form: wall
  combat: {health: 100, attack: 0, defense: 0, speed: 0}
- id: gate
  description: Open to your own, and shut to raiders until they break it.
  tags: [construct, wall, fortification]
  form: wall
  combat: {health: 150, attack: 0, defense: 10, speed: 0}
- id: stone-wall
  description: A solid wall that raiders would sooner walk round.
  tags: [construct, wall, fortification]
  form: wall
  combat: {health: 400, attack: 0, defense: 40, speed: 0}
- id: iron-wall
  description: The strongest wall that a farm can put in a raider's way.
  tags: [construct, wall, fortification]
  form: wall
  combat: {health: 900, attack: 0, defense: 80, speed: 0}
- id: spike-pit
  description: A hidden pit that wounds a raider, and then needs repair.
  tags: [construct, fortification]
  form: trap
  combat: {health: 1, attack: 50, defense: 0, speed: 0}
- id: steel-trap
  description: Its jaws maim a raider and leave him stunned.
  tags: [construct, fortification]
  form: trap
  combat: {health: 1, attack: 120, defense: 0, speed: 0}
  traits: [snaring]
- id: landmine
  description: It explodes underfoot, and is not particular about who is near.
  tags: [construct, fortification]
  form: trap
  combat: {health: 1, attack: 70, defense: 0, speed: 0}
  traits: [mine]
- id: toxic-moat
  description: A ditch that poisons the raiders who wade it.
  tags: [construct, fortification]
  form: moat
  combat: {health: 1, attack: 10, defense: 0, speed: 0}
  traits: [acid]
- id: arrow-trap
  description: A light tower that shoots at raiders by itself.
  tags: [construct, fortification]
  form: tower
  combat: {health: 100, attack: 12, defense: 10, speed: 0}
  range: 6
- id: graveyard-guardian
  description: A sturdy statue that strikes from afar and terrifies humans who come close.
  tags: [construct, fortification]
  form: tower
  combat: {health: 400, attack: 30, defense: 50, speed: 0}
  range: 8
  traits: [dread]
- id: cannon
  description: "Your heaviest gun: slow to fire, with a blast that spares neither side."
  tags: [construct, fortification]
  form: tower
  combat: {health: 300, attack: 90, defense: 40, speed: 0}
  range: 10
  traits: [cannonade]
