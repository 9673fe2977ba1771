# A real minute is 48m of game time. A dose of water lasts 24, 24, 16, 12 or 6 hours, for needs from Low to Extreme.
- {id: shambler-seed, description: "The quickest crop there is, and content in any season.", grows: shambler, time: 96m, water: [24h]}
- id: runner-seed
  description: Grows a Runner. It likes the warm seasons, and can't be planted outdoors in Winter.
  grows: runner
  time: 4h
  water: [24h]
  seasons: [spring, summer]
  requires: {any: [{not: {season: winter}}, {is: indoors}]}
- {id: brute-seed, description: "Grows a Brute, whatever the time of year.", grows: brute, time: 8h, water: [16h]}
- id: spitter-seed
  description: Spitters love the heat, and twins are likelier in Summer. In Winter, plant it indoors.
  grows: spitter
  time: 12h
  water: [24h]
  seasons: [summer, fall]
  requires: {any: [{not: {season: winter}}, {is: indoors}]}
  rules:
    - {id: loves-the-heat, to: {if: {season: summer}}, modify: {twins: 4%}}
- {id: ghoul-seed, description: "Grows a Ghoul, and does best in the dark half of the year.", grows: ghoul, time: 1d, water: [16h], seasons: [fall, winter]}
- {id: lich-seed, description: "A Lich is a slow, thirsty crop that thrives in Winter.", tags: [hardy], grows: lich, time: 2d, water: [12h], seasons: [winter]}
- {id: ancient-seed, description: "An Ancient One takes days to rise, and needs constant watering.", grows: ancient-one, time: 4d, water: [6h]}
- id: mystery-seed
  description: You learn how thirsty it is when you plant it, and what it is when it comes up.
  grows: [shambler, runner, brute, spitter, skeleton-warrior, tree-zombie, priest-zombie, pumpkin-zombie, suicide-bomber, zombie-hound]
  time: 1d
  water: [24h, 24h, 16h, 12h, 6h]
