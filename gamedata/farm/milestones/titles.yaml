- {id: undying, name: The Undying, description: A title for one whom raiders have long failed to rob., kind: title, when: {reached: the-undying}}
- id: invasion-hero
  name: Hero of the Invasion
  description: A title, with horns, for standing against the demons.
  kind: title
  when: {any: [{event: hero-of-the-invasion}, {stock: {invaders-slain: {atLeast: 40}}}]}
  rules:
    - {id: reward, on: start, do: [gain: {demon-horns-skin: 1}]}
- {id: kingslayer, description: What they call you once the Capital City has fallen., kind: title, when: {conquered: capital-city}}
- id: lord-of-three-lands
  name: Lord of the Three Lands
  description: The style of one who holds lowland, forest and highland alike.
  kind: title
  when: {every: territory}
- {id: the-perfectionist, description: A name for someone who left nothing undone., kind: title, when: {reached: every-achievement}}
