# Whoever has one of these goes home when it runs out.
- id: summoned
  of: inhabitant
  duration: 3d
  tags: [temporary]
  rules:
    - {id: goes-home, on: end, do: [vanish]}

- id: bound
  of: inhabitant
  duration: 6d
  tags: [temporary]
  rules:
    - {id: goes-home, on: end, do: [vanish]}
