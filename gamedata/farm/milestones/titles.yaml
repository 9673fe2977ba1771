- {id: undying, name: The Undying, kind: title, when: {reached: the-undying}}
- id: invasion-hero
  name: Hero of the Invasion
  kind: title
  when: {any: [{event: hero-of-the-invasion}, {stock: {invaders-slain: {atLeast: 40}}}]}
  rules:
    - {id: reward, on: start, do: [gain: {demon-horns-skin: 1}]}
- {id: kingslayer, kind: title, when: {conquered: capital-city}}
- {id: lord-of-three-lands, name: Lord of the Three Lands, kind: title, when: {every: territory}}
- {id: the-perfectionist, kind: title, when: {reached: every-achievement}}
