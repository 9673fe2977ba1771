# The humans'.
- {id: barricade, tags: [construct, wall], form: wall, combat: {health: 120, attack: 0, defense: 0, speed: 0}}
- {id: rampart, tags: [construct, wall], form: wall, combat: {health: 500, attack: 0, defense: 40, speed: 0}}
- {id: portcullis, tags: [construct, wall], form: wall, combat: {health: 500, attack: 0, defense: 40, speed: 0}}
- {id: drawbridge, tags: [construct, wall], form: wall, combat: {health: 500, attack: 0, defense: 40, speed: 0}}
# A winch stands three paces behind its gate, which is where a Ghoul lands. A lever stands before its traps.
- {id: gate-winch, tags: [construct, winch], form: tower, combat: {health: 40, attack: 0, defense: 0, speed: 0}, traits: [opens-the-gate]}
- {id: bridge-winch, tags: [construct, winch], form: tower, combat: {health: 40, attack: 0, defense: 0, speed: 0}, traits: [lowers-the-bridge]}
- {id: trap-lever, tags: [construct, winch], form: tower, combat: {health: 20, attack: 0, defense: 0, speed: 0}, traits: [locks-the-traps]}
- {id: archer-tower, tags: [construct], form: tower, combat: {health: 200, attack: 14, defense: 20, speed: 0}, range: 8}
- {id: turret, tags: [construct], form: tower, combat: {health: 160, attack: 22, defense: 40, speed: 0}, range: 8}
- {id: hall, tags: [construct], form: tower, combat: {health: 60, attack: 0, defense: 0, speed: 0}}
- {id: keep, tags: [construct], form: tower, combat: {health: 700, attack: 0, defense: 40, speed: 0}}
- {id: spikes, tags: [construct], form: trap, combat: {health: 1, attack: 30, defense: 0, speed: 0}}
- {id: deep-pit, tags: [construct], form: trap, combat: {health: 1, attack: 250, defense: 0, speed: 0}}
- {id: snare, tags: [construct], form: trap, combat: {health: 1, attack: 15, defense: 0, speed: 0}, traits: [snaring]}
- {id: holy-moat, tags: [construct], form: moat, combat: {health: 1, attack: 8, defense: 0, speed: 0}, traits: [blessed]}
- {id: field-cannon, tags: [construct], form: tower, combat: {health: 240, attack: 36, defense: 40, speed: 0}, range: 10, traits: [cannonade], drops: {gunpowder: 2}}

# The land's own.
- {id: acid-pool, tags: [construct], form: moat, combat: {health: 1, attack: 12, defense: 0, speed: 0}, traits: [acid]}
- {id: lava-flow, tags: [construct], form: moat, combat: {health: 1, attack: 20, defense: 0, speed: 0}, traits: [molten]}

# The farm's. Each is what its building is in a raid.
- {id: obstacle, tags: [construct, wall], form: wall, combat: {health: 300, attack: 0, defense: 10, speed: 0}}
- {id: wooden-fence, tags: [construct, wall, fortification], form: wall, combat: {health: 100, attack: 0, defense: 0, speed: 0}}
- {id: gate, tags: [construct, wall, fortification], form: wall, combat: {health: 150, attack: 0, defense: 10, speed: 0}}
- {id: stone-wall, tags: [construct, wall, fortification], form: wall, combat: {health: 400, attack: 0, defense: 40, speed: 0}}
- {id: iron-wall, tags: [construct, wall, fortification], form: wall, combat: {health: 900, attack: 0, defense: 80, speed: 0}}
- {id: spike-pit, tags: [construct, fortification], form: trap, combat: {health: 1, attack: 50, defense: 0, speed: 0}}
- {id: steel-trap, tags: [construct, fortification], form: trap, combat: {health: 1, attack: 120, defense: 0, speed: 0}, traits: [snaring]}
- {id: landmine, tags: [construct, fortification], form: trap, combat: {health: 1, attack: 70, defense: 0, speed: 0}, traits: [mine]}
- {id: toxic-moat, tags: [construct, fortification], form: moat, combat: {health: 1, attack: 10, defense: 0, speed: 0}, traits: [acid]}
- {id: arrow-trap, tags: [construct, fortification], form: tower, combat: {health: 100, attack: 12, defense: 10, speed: 0}, range: 6}
- {id: graveyard-guardian, tags: [construct, fortification], form: tower, combat: {health: 400, attack: 30, defense: 50, speed: 0}, range: 8, traits: [dread]}
- {id: cannon, tags: [construct, fortification], form: tower, combat: {health: 300, attack: 90, defense: 40, speed: 0}, range: 10, traits: [cannonade]}
