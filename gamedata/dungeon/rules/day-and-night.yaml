# Twilight gives half of each bonus of the day and of the night.
# A creature or a room with a figure of its own uses the same `stack` key, and its figure replaces the one here.

- id: daylight-growth
  while: {phase: day}
  modify: {output: {food: +25%}}

- id: basking
  while: {phase: day}
  to: {inhabitants: dungeon, is: light}
  modify: {efficiency: +20%}

- id: undead-by-day
  while: {phase: day}
  to: {inhabitants: dungeon, is: undead}
  stack: undead-hours
  modify: {efficiency: -10%}

- id: undead-by-night
  while: {phase: night}
  to: {inhabitants: dungeon, is: undead}
  stack: undead-hours
  modify: {efficiency: +30%}

- id: dark-magic-by-night
  while: {phase: night}
  to: {rooms: dungeon, is: dark, if: {is: magic}}
  stack: dark-magic
  modify: {production: +40%}
- id: dark-spells-by-night
  while: {phase: night}
  to: {inhabitants: dungeon, is: dark, if: {is: magic}}
  modify: {damage: +40%}

- id: creeping-dark
  while: {phase: night}
  modify: {output: {corruption: +50%}}

- id: half-light
  while: {phase: twilight}
  modify: {output: {food: +12.5%, corruption: +25%, flux: +100%}}

- id: basking-at-twilight
  while: {phase: twilight}
  to: {inhabitants: dungeon, is: light}
  modify: {efficiency: +10%}

- id: undead-at-twilight
  while: {phase: twilight}
  to: {inhabitants: dungeon, is: undead}
  stack: undead-hours
  modify: {efficiency: +10%}

- id: dark-magic-at-twilight
  while: {phase: twilight}
  to: {rooms: dungeon, is: dark, if: {is: magic}}
  modify: {production: +20%}
