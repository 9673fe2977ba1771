# The tutorial. Each step waits for the one before, and a quiet game has none.
- id: first-steps
  description: A necromancer gets about on foot.
  kind: tutorial
  hint: Walk out to the clearing.
  when: {done: {walk: {atLeast: 1}}}
- id: first-plot
  description: Every zombie needs a grave to grow in.
  kind: tutorial
  hint: Build a Zombie Plot on any free ground.
  when: {reached: first-steps, buildings: {is: plot, atLeast: 1}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 5}]}
- id: first-seed
  description: Zombies, like turnips, come from seed.
  kind: tutorial
  hint: Plant your Shambler Seed.
  when: {reached: first-plot, done: {plant: {atLeast: 1}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 5}]}
- id: first-water
  description: Dry crops grow slowly, and this one will shoot up once watered.
  kind: tutorial
  hint: Water it from the Blood Bucket.
  when: {reached: first-seed, done: {water: {atLeast: 1}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 5}]}
    - {id: eager, while: {not: {reached: first-harvest}}, modify: {growth: 2000%}}
- id: first-harvest
  description: Your first zombie is ready to be dug up.
  kind: tutorial
  hint: Harvest it when it is fully grown.
  when: {reached: first-water, done: {harvest: {atLeast: 1}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 10, rotten-wood: 10, bones: 10}]}
- id: first-pat
  description: A little affection keeps a zombie happy.
  kind: tutorial
  hint: Pet your zombie.
  when: {reached: first-harvest, done: {pet: {atLeast: 1}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 5, meat: 5}]}
- id: first-meal
  description: The dead still need their dinner.
  kind: tutorial
  hint: Feed it, or it will decay.
  when: {reached: first-pat, done: {feed: {atLeast: 1}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 5}]}
- id: second-plot
  description: More plots mean more zombies at once.
  kind: tutorial
  hint: Build a second plot with the wood and bones that you found.
  when: {reached: first-meal, buildings: {is: plot, atLeast: 2}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 10, runner-seed: 1}]}
- id: second-seed
  description: Different seeds grow different zombies.
  kind: tutorial
  hint: Plant the Runner Seed, and water it.
  when: {reached: second-plot, done: {plant: {atLeast: 2}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 10}]}
- id: first-night
  description: Crops grow while you sleep, and morning restores your Energy.
  kind: tutorial
  hint: Sleep until the morning.
  when: {reached: second-seed, day: {atLeast: 2}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 10}]}
- id: second-harvest
  description: A zombie on its own gets lonely.
  kind: tutorial
  hint: Harvest your second zombie.
  when: {reached: first-night, done: {harvest: {atLeast: 2}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 10, shambler-seed: 1}]}
- id: small-horde
  description: With a few zombies, you have the makings of a squad.
  kind: tutorial
  hint: Build a third plot, and grow a third zombie.
  when: {reached: second-harvest, buildings: {is: plot, atLeast: 3}, zombies: {atLeast: 3}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 10}]}
- id: first-battle
  description: Win or lose, your zombies get their first outing.
  kind: tutorial
  hint: Scouts have come from Millbrook. Take your zombies there.
  when: {reached: small-horde, any: [{done: {win: {atLeast: 1}}}, {done: {lose: {atLeast: 1}}}]}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 85, soul-essence: 1}]}
