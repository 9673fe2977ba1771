# After the plans of the lab, the Mad Scientist wants something from each region.
- id: grave-dust
  description: The Mad Scientist's great work begins with Corpse Dust.
  kind: quest
  hint: He has a greater work in mind. Bring him four Corpse Dust. The cemetery's crypt has some.
  when: {reached: lab-plans, stock: {samples-delivered: {atLeast: 1}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 40}]}
- id: forest-spores
  description: The Mad Scientist will trade a Mutation Serum for Mushrooms.
  kind: quest
  hint: Bring him eight mushrooms from the Haunted Forest.
  when: {reached: grave-dust, stock: {samples-delivered: {atLeast: 2}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 60, mutation-serum: 1}]}
- id: city-wiring
  description: The great work needs wiring, and pays with a Summon Scroll.
  kind: quest
  hint: Bring him five lots of electronics from the Abandoned City.
  when: {reached: forest-spores, stock: {samples-delivered: {atLeast: 3}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 80, summon-scroll: 1}]}
- id: glowing-scrap
  description: Irradiated Metal buys you the Mad Scientist's own formula.
  kind: quest
  hint: Bring him five pieces of irradiated metal from the Toxic Wasteland, and he will share his formula.
  when: {reached: city-wiring, stock: {samples-delivered: {atLeast: 4}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 100}]}
- id: frozen-heart
  description: Ancient Relics for the great work earn an Evolution Serum.
  kind: quest
  hint: Bring him two relics from the Frozen Tundra.
  when: {reached: glowing-scrap, stock: {samples-delivered: {atLeast: 5}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 120, evolution-serum: 1}]}
- id: spark-of-unlife
  description: The last delivery wins you a Patchwork Titan to wake.
  tags: [friendship]
  kind: quest
  hint: Bring him three Fire Essence from the Volcano Lair, and his masterpiece is yours.
  when: {reached: frozen-heart, stock: {samples-delivered: {atLeast: 6}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 200, stitched-body: 1}]}
    - {id: wake-the-titan, on: use, cost: {stitched-body: 1}, do: [raise: patchwork-titan]}
