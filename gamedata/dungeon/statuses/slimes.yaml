- id: lesser
  of: inhabitant
  rules:
    - {id: lesser, modify: {aptitude: -50%, appetite: -50%}}
    - {id: half-sized, modify: {health: -50%, attackBonus: -50%, defenseBonus: -50%}}

- id: gorged
  of: inhabitant
  duration: 1d
  rules:
    - {id: gorged, modify: {efficiency: +10%}}

- id: gold-slime
  of: inhabitant
  tags: [transformed]
  rules:
    - {id: gold-slime, modify: {yields: {gold: 1/hour}}}

- id: crystal-slime
  of: inhabitant
  tags: [transformed]
  rules:
    - {id: crystal-slime, while: {room: {is: mining}}, modify: {efficiency: +30%}}

- id: potion-slime
  of: inhabitant
  tags: [transformed]
  rules:
    - {id: potion-slime, modify: {yields: {flux: 0.25/hour}}}
    - {id: bottled, on: {every: 3d}, while: {is: working}, do: [{make: {healing-potions: 1}}]}

- id: toxic-slime
  of: inhabitant
  tags: [transformed]
  rules:
    - {id: toxic-slime, on: round, do: [{smite: {damage: 2}}, {afflict: {with: corroded, targets: 1}}]}
