# Twilight gives half of each bonus of the day and of the night.
# A creature or a room with a figure of its own uses the same `stack` key, and its figure replaces the one here.

- id: daylight-growth
  if: {phase: day}
  modify: {output: {food: +25%}}

- id: basking
  if: {phase: day}
  to: {inhabitants: dungeon, is: light}
  modify: {efficiency: +20%}

- id: undead-by-day
  if: {phase: day}
  to: {inhabitants: dungeon, is: undead}
  stack: undead-hours
  modify: {efficiency: -10%}

- id: undead-by-night
  if: {phase: night}
  to: {inhabitants: dungeon, is: undead}
  stack: undead-hours
  modify: {efficiency: +30%}

- id: dark-magic-by-night
  if: {phase: night}
  to: {rooms: dungeon, is: dark, if: {is: magic}}
  stack: dark-magic
  modify: {production: +40%}

- id: creeping-dark
  if: {phase: night}
  modify: {output: {corruption: +50%}}

- id: half-light
  if: {phase: twilight}
  modify: {output: {food: +12.5%, corruption: +25%, flux: +100%}}

- id: basking-at-twilight
  if: {phase: twilight}
  to: {inhabitants: dungeon, is: light}
  modify: {efficiency: +10%}

- id: undead-at-twilight
  if: {phase: twilight}
  to: {inhabitants: dungeon, is: undead}
  stack: undead-hours
  modify: {efficiency: +10%}

- id: dark-magic-at-twilight
  if: {phase: twilight}
  to: {rooms: dungeon, is: dark, if: {is: magic}}
  modify: {production: +20%}
