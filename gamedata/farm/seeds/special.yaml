- {id: tree-seed, grows: tree-zombie, time: 12h, water: [16h], seasons: [spring, summer]}
- {id: frost-seed, tags: [hardy], grows: frost-zombie, time: 1d, water: [24h], seasons: [winter]}
- {id: royal-seed, grows: royal-zombie, time: 3d, water: [12h]}
- {id: giant-seed, grows: zombie-giant, time: 4d, water: [6h]}
- {id: skeleton-seed, grows: skeleton-warrior, time: 3h, water: [24h]}
- {id: priest-seed, grows: priest-zombie, time: 12h, water: [16h]}
- {id: pumpkin-seed, grows: pumpkin-zombie, time: 12h, water: [16h], seasons: [fall]}
- {id: demon-seed, grows: demon-zombie, time: 2d, water: [12h], seasons: [summer]}
- {id: frost-lich-seed, tags: [hardy], grows: frost-lich, time: 3d, water: [12h], seasons: [winter]}
- {id: king-seed, grows: zombie-king, time: 4d, water: [6h]}
- {id: bomber-seed, grows: suicide-bomber, time: 4h, water: [24h]}
- {id: hound-seed, grows: zombie-hound, time: 8h, water: [24h], seasons: [spring, summer]}
- {id: werewolf-seed, tags: [hardy], grows: werewolf, time: 1d, water: [16h], seasons: [fall, winter]}
- id: mutant-seed
  grows: mutant
  time: 1d
  water: [12h]
  rules:
    - {id: born-warped, modify: {mutation: 45%}}
- {id: spider-seed, grows: zombie-spider, time: 1d, water: [16h], seasons: [summer, fall]}
