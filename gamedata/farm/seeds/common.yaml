# A real minute is 48m of game time. A dose of water lasts 24, 24, 16, 12 or 6 hours, for needs from Low to Extreme.
- {id: shambler-seed, grows: shambler, time: 96m, water: [24h]}
- id: runner-seed
  grows: runner
  time: 4h
  water: [24h]
  seasons: [spring, summer]
  requires: {any: [{not: {season: winter}}, {is: indoors}]}
- {id: brute-seed, grows: brute, time: 8h, water: [16h]}
- id: spitter-seed
  grows: spitter
  time: 12h
  water: [24h]
  seasons: [summer, fall]
  requires: {any: [{not: {season: winter}}, {is: indoors}]}
  rules:
    - {id: loves-the-heat, to: {if: {season: summer}}, modify: {twins: 4%}}
- {id: ghoul-seed, grows: ghoul, time: 1d, water: [16h], seasons: [fall, winter]}
- {id: lich-seed, tags: [hardy], grows: lich, time: 2d, water: [12h], seasons: [winter]}
- {id: ancient-seed, grows: ancient-one, time: 4d, water: [6h]}
- id: mystery-seed
  grows: [shambler, runner, brute, spitter, skeleton-warrior, tree-zombie, priest-zombie, pumpkin-zombie, suicide-bomber, zombie-hound]
  time: 1d
  water: [24h, 24h, 16h, 12h, 6h]
