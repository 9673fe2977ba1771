# Blessings, from a Spawning Pool beside the Altar.
- id: diligent
  of: inhabitant
  rules:
    - {id: diligent, modify: {efficiency: +10%}}

- id: stout-hearted
  of: inhabitant
  rules:
    - {id: stout-hearted, modify: {courage: +1}}

- id: soothing
  of: inhabitant
  rules:
    - {id: soothing, modify: {fear: -1}}

# Mutations, from one beside a source of Corruption.
- id: many-armed
  of: inhabitant
  rules:
    - {id: many-armed, modify: {efficiency: +25%, appetite: +50%}}

- id: stunted
  of: inhabitant
  rules:
    - {id: stunted, modify: {efficiency: -15%}}

- id: ghastly
  of: inhabitant
  rules:
    - {id: ghastly, modify: {fear: +1}}
