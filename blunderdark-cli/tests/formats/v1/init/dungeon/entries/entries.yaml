# The weights are percentages. Where no room fits, the invaders come by the entrance.

- id: surface-entrance
  description: The connected room on floor 1 that is farthest from the Altar.
  weight: 40

- id: side-tunnel
  description: They dig in from the side, near the surface.
  weight: 25
  room: {depth: {atMost: 3}}
  edge: true

- id: collapsed-ceiling
  description: They drop in from above.
  weight: 15
  room: {depth: {atLeast: 2, atMost: 4}}

- id: ancient-portal
  description: A Summoning Circle opens both ways, unless it is sealed.
  weight: 10
  room: {is: summoning-circle}

- id: sewer-access
  description: They swim up through a Lake, unless it is drained.
  weight: 10
  room: {is: underground-lake}
