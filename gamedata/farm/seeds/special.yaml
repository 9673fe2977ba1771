- id: tree-seed
  description: Grows a Tree Zombie, best in Spring or Summer like any sapling.
  grows: tree-zombie
  time: 12h
  water: [16h]
  seasons: [spring, summer]
- id: frost-seed
  description: A Winter crop that shrugs off the cold and gives a Frost Zombie.
  tags: [hardy]
  grows: frost-zombie
  time: 1d
  water: [24h]
  seasons: [winter]
- {id: royal-seed, description: "A Royal Zombie keeps you waiting, and expects to be watered often.", grows: royal-zombie, time: 3d, water: [12h]}
- {id: giant-seed, description: "It takes days, and a great deal of watering, to grow a Zombie Giant.", grows: zombie-giant, time: 4d, water: [6h]}
- {id: skeleton-seed, description: "With no flesh to put on, a Skeleton Warrior is soon ready.", grows: skeleton-warrior, time: 3h, water: [24h]}
- {id: priest-seed, description: "Grows a Priest Zombie, which observes no season.", grows: priest-zombie, time: 12h, water: [16h]}
- id: pumpkin-seed
  description: Grows a Pumpkin Zombie, and is naturally at its best in Fall.
  grows: pumpkin-zombie
  time: 12h
  water: [16h]
  seasons: [fall]
- id: demon-seed
  description: A thirsty crop that likes Summer's heat and gives a Demon Zombie.
  grows: demon-zombie
  time: 2d
  water: [12h]
  seasons: [summer]
- id: frost-lich-seed
  description: A Frost Lich forms slowly, and likes Winter best.
  tags: [hardy]
  grows: frost-lich
  time: 3d
  water: [12h]
  seasons: [winter]
- {id: king-seed, description: "Grows the Zombie King, who demands days of constant watering.", grows: zombie-king, time: 4d, water: [6h]}
- {id: bomber-seed, description: "A quick, undemanding crop that gives a Suicide Bomber.", grows: suicide-bomber, time: 4h, water: [24h]}
- id: hound-seed
  description: Grows a Zombie Hound, which needs little water and likes the warm seasons.
  grows: zombie-hound
  time: 8h
  water: [24h]
  seasons: [spring, summer]
- id: werewolf-seed
  description: A hardy crop for Fall and Winter, which gives a Werewolf Zombie.
  tags: [hardy]
  grows: werewolf
  time: 1d
  water: [16h]
  seasons: [fall, winter]
- id: mutant-seed
  description: Grows a Mutant Zombie, which often comes up already mutated.
  grows: mutant
  time: 1d
  water: [12h]
  rules:
    - {id: born-warped, modify: {mutation: 45%}}
- id: spider-seed
  description: Hatches a Zombie Spider, most readily in Summer and Fall.
  grows: zombie-spider
  time: 1d
  water: [16h]
  seasons: [summer, fall]
