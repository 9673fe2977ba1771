# Drawn by reputation. The first two come within 15 days of it.
- id: dragon-sighting
  delay: 5d
  delaySpread: 9d
  duration: 1h
  rules:
    - {id: dragon-sighted, on: start, do: [{reach: dragon-sighted}]}

- id: treant-awakening
  delay: 5d
  delaySpread: 9d
  duration: 1h
  rules:
    - {id: treant-awakened, on: start, do: [{reach: treant-awakened}]}

- id: visiting-scholar
  description: Shares its notes, sells a rare plan, and knows of a Lich that wants a library.
  delay: 1d
  duration: 2d
  rules:
    - {id: shared-notes, on: start, do: [{gain: {research: 50}}]}
    - {id: buy-rare-blueprint, on: use, cost: {gold: 25}, cooldown: 2d, do: [{discover: blueprint}]}
    - id: invite-a-lich
      on: use
      while: {none: {inhabitants: dungeon, is: lich}}
      cost: {research: 150, essence: 20}
      do: [{spawn: lich}]

# From below.
- id: demon-spawn
  delay: 1d
  duration: 1h
  rules:
    - {id: demon-spawn, on: start, do: [{spawn: imp}]}

- id: deep-stray
  description: A rare creature wanders up out of the dark, and stays if it is asked to.
  delay: 1d
  duration: 2d
  rules:
    - {id: welcome-the-stray, on: use, cooldown: 2d, do: [{spawn: rare}]}

- id: underground-civilization
  description: The deep folk prize anything that grew near the sun.
  delay: 1d
  duration: 2d
  rules:
    - {id: barter-with-the-deep, on: use, cost: {food: 150}, cooldown: 1d, do: [{gain: {essence: 5, gold: 20}}]}

- id: ancient-artifact
  delay: 1d
  duration: 1h
  rules:
    - {id: ancient-artifact, on: start, do: [{gain: {essence: 25, research: 100}}]}

- id: hero-regroups
  description: The hero who got away has found more friends.
  delay: 10d
  duration: 1h
  rules:
    - {id: hero-returns, on: start, do: [{invade: heros-return}]}
# A High reputation draws creatures, who ask for nothing but a bed.
- id: admirer
  description: A creature has heard of the dungeon, and would like to stay.
  delay: 1d
  duration: 2d
  rules:
    - id: welcome-the-admirer
      on: use
      cooldown: 2d
      do:
        - oneOf:
            - {if: {stock: {terror: {atLeast: 50}}}, do: [{spawn: wraith}]}
            - {if: {stock: {terror: {atLeast: 50}}}, do: [{spawn: demon}]}
            - {if: {stock: {knowledge: {atLeast: 50}}}, do: [{spawn: stone-elemental}]}
            - {if: {stock: {harmony: {atLeast: 50}}}, do: [{spawn: dryad}]}
            - {if: {stock: {harmony: {atLeast: 50}}}, do: [{spawn: stone-elemental}]}
            - {if: {stock: {chaos: {atLeast: 50}}}, do: [{spawn: mimic}]}
            - {if: {stock: {chaos: {atLeast: 50}}}, do: [{spawn: imp}]}
