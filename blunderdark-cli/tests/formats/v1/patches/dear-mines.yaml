# Mines cost twice as much, and make up for some of it at night.
rooms:
  crystal-mine:
    cost: {crystals: 60}
    rules:
      night-shift: {modify: {production: +50%}}
