- id: mutation
  description: One worker changes for good, unless a Corruption Seal shelters it.
  delay: 1d
  duration: 1h
  rules:
    - id: mutation
      on: start
      to:
        inhabitants: dungeon
        is: working
        if: {not: {any: [{is: [mutant, unique]}, {room: {is: corruption-seal}}]}}
        max: 1
        random: true
      do:
        - oneOf:
            - {weight: 2, do: [{status: mutated}]}
            - do: [{status: many-armed}]
            - do: [{status: stunted}]
            - do: [{status: ghastly}]
