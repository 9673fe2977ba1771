id: random
description: One legal command at each check-in, with no thought at all.
priorities:
  - random: 1
