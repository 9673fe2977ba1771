# What comes of a fight.

- id: blooded
  description: Has fought in this invasion.
  of: inhabitant
  duration: 12h
  rules:
    - {id: experience, name: Battle-Hardened, on: held, do: [{status: veteran}, {cure: blooded}]}

- id: veteran
  of: inhabitant
  stacks: 3
  rules:
    - {id: veteran, modify: {damage: +10%}}

- id: fled
  description: Hiding until the invasion is over.
  of: inhabitant
  away: true
  duration: 12h                 # for an invasion that is called off
  rules:
    - {id: creeps-back, on: held, do: [{cure: fled}]}
    - {id: slinks-back, on: lost, do: [{cure: fled}]}

- id: captive
  description: In the invaders' hands, and lost after a week.
  of: inhabitant
  away: true
  duration: 7d
  rules:
    - {id: rescue, on: held, do: [{cure: captive}]}
    - {id: pay-ransom, on: use, cost: {gold: 30}, do: [{cure: captive}]}
    - {id: exchange, on: use, prisoner: true, do: [{cure: captive}]}
    - {id: never-seen-again, on: end, do: [vanish]}

- id: enthralled
  description: Serves a rival lord, and is the rival's for good after a week.
  of: inhabitant
  away: true
  duration: 7d
  rules:
    - {id: spell-broken, on: held, do: [{cure: enthralled}]}
    - {id: break-the-spell, on: use, cost: {flux: 50}, do: [{cure: enthralled}]}
    - {id: lost-to-the-rival, on: end, do: [vanish]}

# The Phylactery
- id: reforming
  of: inhabitant
  away: true
  duration: 1d
  rules:
    - {id: respawn, on: end, do: [{send: phylactery}]}

- id: risen
  description: Undead now.
  of: inhabitant
  tags: [undead]
