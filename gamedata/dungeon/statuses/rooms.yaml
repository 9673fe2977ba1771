# What Myconids grow from a glut of Food.
- id: fairy-ring
  of: room
  duration: 3d
  paced: true
  rules:
    - {id: fairy-ring, modify: {yields: {flux: 0.5/hour}}}

# A Soul Well that makes Essence and not Skeletons.
- id: distilling
  of: room

# Training Grounds and Torture Chambers, after a defence that held.
- id: lessons-learned
  of: room
  duration: 1d
  rules:
    - {id: lessons-learned, modify: {production: +20%}}

- id: fresh-captives
  of: room
  duration: 3d
  rules:
    - {id: fresh-captives, modify: {production: +50%}}

# A Torture Chamber that has made a prisoner talk.
- id: informed
  of: room
  duration: 15d
  rules:
    - {id: informed, stack: informed, modify: {foresight: 2d}}

# From a Mana Battery.
- id: mana-surge
  of: room
  duration: 6h
  paced: true
  rules:
    - {id: mana-surge, modify: {production: +50%}}

# A Throne Room whose horn has sounded.
- id: rallying
  of: room
  duration: 12h
  rules:
    - {id: to-arms, to: {inhabitants: dungeon}, modify: {reinforces: +60}}
    - {id: at-once, to: {rooms: dungeon}, modify: {swift: true}}

# An Elevator whose upkeep is paid.
- id: greased
  of: room
  duration: 1d

# From a Blood Altar, one stack for each Food.
- id: blood-offering
  of: room
  duration: 1h
  paced: true
  stacks: 5
  rules:
    - {id: blood-offering, modify: {production: +10%}}

# A Time Dilation Field whose upkeep is paid.
- id: dilated
  of: room
  duration: 2h
  paced: true
  rules:
    - {id: dilated, modify: {haste: +50%, fusionSpeed: +50%}}
