# Blessings, from a Spawning Pool beside the Altar.
- id: diligent
  of: inhabitant
  tags: [gifted]
  rules:
    - {id: diligent, modify: {efficiency: +10%}}

- id: stout-hearted
  of: inhabitant
  tags: [gifted]
  rules:
    - {id: stout-hearted, modify: {courage: +1}}

- id: soothing
  of: inhabitant
  tags: [gifted]
  rules:
    - {id: soothing, modify: {fear: -1}}

# Mutations, from one beside a source of Corruption.
- id: many-armed
  of: inhabitant
  tags: [mutant]
  rules:
    - {id: many-armed, modify: {efficiency: +25%, appetite: +50%}}

- id: stunted
  of: inhabitant
  tags: [mutant]
  rules:
    - {id: stunted, modify: {efficiency: -15%}}

- id: ghastly
  of: inhabitant
  tags: [mutant]
  rules:
    - {id: ghastly, modify: {fear: +1}}

# From a Spawning Pool beside a Torture Chamber, or a Summoning Circle with no neighbours.
- id: corrupted-variant
  of: inhabitant
  tags: [mutant]
  rules:
    - {id: stronger, modify: {attackBonus: +25%, health: +25%}}
    - {id: seeping, modify: {yields: {corruption: 0.25/hour}}}

# From the Breeding Pits.
- id: sickly
  of: inhabitant
  duration: 10d
  rules:
    - {id: sickly, modify: {efficiency: -20%}}

- id: perfect-specimen
  of: inhabitant
  rules:
    - {id: able, modify: {efficiency: +20%}}
    - {id: hale, modify: {attackBonus: +20%, health: +20%}}
