# Every floor below the first is in one band. Floor 1 has its rule in rules/floors.yaml.

- id: upper-depths
  description: Dry, mild and quiet. The best place to live.
  floors: {atLeast: 2, atMost: 3}
  rules:
    - {id: good-housing, modify: {loyalty: +10%}}

- id: deep-depths
  description: Richer rock, thinner crops.
  floors: {atLeast: 4, atMost: 6}
  rules:
    - {id: deep-seams, while: {is: mining}, perFloorBelow: 3, modify: {output: {crystals: +10%, gold: +10%}}}
    - {id: deep-taint, perFloorBelow: 3, modify: {output: {corruption: +5%}}}
    - {id: deep-gloom, modify: {output: {food: -15%}, fear: +1}}

- id: abyssal-floor             # the Lake has an upgrade of the same name
  name: Abyssal Depths
  description: Strange things live here, and some of them trade.
  floors: {atLeast: 7, atMost: 9}
  rules:
    - {id: abyssal-seams, while: {is: mining}, perFloorBelow: 3, modify: {output: {crystals: +20%, gold: +20%}}}
    - {id: abyssal-taint, perFloorBelow: 3, modify: {output: {corruption: +10%}}}
    - {id: abyssal-gloom, modify: {output: {food: -30%}, fear: +2}}
    - {id: far-from-home, modify: {loyalty: -10%}}

- id: primordial-abyss
  description: The roots of the world. Digging this far wakes something.
  floors: {atLeast: 10}
  rules:
    - {id: primordial-riches, modify: {output: {gold: +50%, flux: +50%, essence: +50%}}}
    - {id: primordial-gloom, modify: {output: {food: -50%}, fear: +3}}
