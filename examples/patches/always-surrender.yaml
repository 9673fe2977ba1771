# The built-in bots, except that they give up every invasion as soon as it begins.
dungeon:
  routines:
    tidy:
      priorities:
        - surrender: true
