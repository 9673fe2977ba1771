# The counts that victories and unlocks ask about. A run of days grows at midnight, and can break at any hour.

- {id: count-fusions, name: Another Fusion, on: {after: fuse}, do: [{gain: {fusions: 1}}]}

- id: count-defenses            # merely outlasting the invaders does not count, nor does a fight that the player brought on
  name: Another Defense Held
  on: held
  while: {outcome: [slain, routed], not: {outcome: unscheduled}}
  do: [{gain: {defenses: 1}}]

- id: count-dragon-days
  name: Another Day with a Dragon
  on: {every: 1d}
  while: {some: {inhabitants: dungeon, is: dragon}}
  do: [{gain: {dragon-days: 1}}]

- id: dragon-gone
  on: {every: 1d}
  while: {stock: {dragon-days: {above: 0}}, none: {inhabitants: dungeon, is: dragon}}
  do: [{plunder: {dragon-days: 100%}}]

- {id: dragon-disturbed, on: lost, do: [{plunder: {dragon-days: 100%}}]}

- id: count-pure-days
  name: Another Day without Corruption
  on: {every: 1d}
  while: {stock: {corruption: {atMost: 0}}}
  do: [{gain: {pure-days: 1}}]

- id: purity-lost
  on: {every: 1h}
  while: {stock: {pure-days: {above: 0}, corruption: {above: 0}}}
  do: [{plunder: {pure-days: 100%}}]

- id: count-solvent-days
  name: Another Day without a Deficit
  on: {every: 1d}
  while: {none: {inhabitants: dungeon, is: unfed}}
  do: [{gain: {solvent-days: 1}}]

- id: deficit
  on: {every: 1h}
  while: {stock: {solvent-days: {above: 0}}, some: {inhabitants: dungeon, is: unfed}}
  do: [{plunder: {solvent-days: 100%}}]
