resources:
  - id: crystals
    singular: Crystal
    description: What nearly everything is built from.
    start: 150
    storage: 1000

  - id: food
    description: Eaten on the hour by most of the living.
    start: 60
    storage: 500

  - id: gold
    description: Scarce. It raises the Altar and pays for the better rooms.
    start: 20
    storage: 4000

  - id: flux
    description: Raw magic, for arcane rooms and stranger recruits.
    start: 50
    storage: 500

  - id: research
    description: Gathered in Libraries and spent on projects.

  - id: essence
    description: The rarest stock, kept for the greatest works.
    storage: 500

  - id: corruption
    description: Opens dark paths and sustains the undead. Above 50 it counts as high.
