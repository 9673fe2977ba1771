# All Food goes into one store, but each kind of creature has a favourite, and is more loyal while there is some.
# Meat comes home with an expedition: see `on-expedition` in statuses/creatures.yaml.
- id: fresh-mushrooms
  while: {some: {rooms: dungeon, is: mushroom-grove, if: {is: working}}}
  to: {inhabitants: dungeon, is: [goblin, kobold, slime]}
  modify: {loyalty: +10%}
- id: fresh-fish
  while: {some: {rooms: dungeon, is: underground-lake, if: {is: working}}}
  to: {inhabitants: dungeon, is: [merfolk, mimic, medusa]}
  modify: {loyalty: +10%}
