# The farm's bots build no walls, traps or towers, and post no guards.
farm:
  routines:
    defence:
      priorities: [{repair: {}}]
