# What the schedule usually brings.

- id: raid
  description: Adventurers who mean to cleanse the place.
  weights: [{weight: 90}]

- id: demon-hunt
  weights: [{weight: 4, if: {some: {inhabitants: dungeon, is: demonic}}}]
  leader: demon-hunter

- id: monster-hunt
  weights: [{weight: 4, if: {some: {inhabitants: dungeon, is: [unique, beast]}}}]
  leader: monster-slayer
