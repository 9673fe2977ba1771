id: random
description: Does a few legal things at random at each check-in.
priorities:
  - random: 4
