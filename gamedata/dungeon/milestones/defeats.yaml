- id: usurped
  description: The Demon Lord has turned on the dungeon, and won.
  defeat: true
- id: overrun
  description: So many defenses have failed that nobody will stay.
  # paces/standard.yaml keeps the count.
  defeat: true
  when: {stock: {disgrace: {atLeast: 5}}}
