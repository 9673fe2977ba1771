# The elements of Enchanted Traps.
- id: fire
  name: Burning
  turns: 2
  damage: 2
- id: ice
  name: Chilled
  turns: 4
  slows: 50%
  exposes: 20%
- id: shadow
  name: Blinded
  turns: 4
  weakens: 25%
# From inhabitants.
- id: corroded
  description: A toxic Slime has been at its armour.
  turns: 3
  exposes: 25%
