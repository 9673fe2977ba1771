# How a frightened worker spends one hour. Each counts only while the fright lasts.
# They modify aptitude, which multiplies, so that a lost hour is lost whatever the worker's other bonuses.

- id: cowering
  of: inhabitant
  duration: 1h
  rules:
    - {id: cowering, while: {is: scared}, modify: {aptitude: -100%}}

- id: panicking
  of: inhabitant
  duration: 1h
  rules:
    - {id: panicking, while: {is: scared}, modify: {aptitude: +50%}}

- id: rattling
  of: inhabitant
  duration: 1h
  rules:
    - {id: rattling, while: {is: scared}, modify: {aptitude: -100%}}

- id: terrified
  description: Scared for a while, even if fearless.
  of: inhabitant
  duration: 6h
  rules:
    - {id: terrified, modify: {terrified: true}}
