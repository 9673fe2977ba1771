# The Pit Trap, Arrow Trap and Rune Ward are traps with a `price`.

- id: reinforced-walls
  description: Cover for defenders, and a squeeze for invaders.
  in: hallway
  cost: {crystals: 10}
  buildTime: 2h
  rules:
    - {id: reinforced-walls, modify: {defense: +1, delay: +1}}

- id: secret-passages
  description: Invaders take any other way or lose time finding this one, unless they have a tracker.
  in: hallway
  cost: {flux: 15}
  buildTime: 5h
  rules:
    - {id: secret-passages, modify: {hidden: true}}

- id: collapsing-ceiling
  description: Pull the pin, and there is no hallway.
  in: hallway
  cost: {crystals: 20}
  rules:
    - {id: collapse, on: use, do: [{smite: {damage: 10}}, collapse]}

- id: patrol-route
  description: Those posted here walk a beat, and are counted into fights in the rooms along it.
  in: hallway
  buildTime: 1h
  rules:
    - {id: patrol-route, modify: {reinforces: +1}}

- id: teleport-rune
  description: Defenders cross it in a blink, so the rooms at its ends are next door to each other. It does nothing for invaders.
  in: hallway
  tags: [enchanted]
  cost: {flux: 25}
  rules:
    - {id: teleport-rune, modify: {swift: true}}
