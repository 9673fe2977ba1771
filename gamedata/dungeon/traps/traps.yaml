# The element counts only in a trap from a Workshop with Enchanted Traps. It is one of the afflictions.

- id: pit-trap
  description: The first one in has to be pulled out again.
  uses: 1
  price: {crystals: 10}
  damage: 5
  delay: 1
  element: ice

- id: spike-trap
  description: Comes up through the floor.
  uses: 3
  damage: 10
  element: fire

- id: alarm-trap
  description: Whoever meets them next is ready for them.
  uses: 5
  alarm: true
  element: shadow

- id: arrow-trap
  description: One volley, and it is loaded again before the next invasion.
  price: {crystals: 15}
  targets: 3
  damage: 6
  element: fire

- id: rune-ward
  description: Burns those who use magic, and nobody can appear near it out of thin air.
  uses: 3
  price: {flux: 10}
  against: caster
  damage: 15
  anchors: true
  element: ice

- id: fear-glyph
  description: Shows them how this ends.
  uses: 2
  morale: 15
  element: shadow

- id: poison-gas-trap
  description: A cloud that the front rank carries with it.
  uses: 2
  targets: 3
  poison: {damage: 3, turns: 3}
  element: shadow

- id: teleport-trap
  description: Back to where they came in.
  uses: 1
  banishes: true
  element: ice

- id: blade-trap
  description: Forged parts swing it through two at once.
  uses: 3
  targets: 2
  damage: 14
  element: fire

- id: summoning-glyph
  description: A Demon is suddenly in the way.
  uses: 1
  summons: {kind: demon, with: conjured}
  element: shadow
