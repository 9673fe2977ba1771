- id: triumphant
  description: Cheered by a defense that held.
  of: inhabitant
  duration: 3d
  rules:
    - {id: triumphant, modify: {efficiency: +10%}}
