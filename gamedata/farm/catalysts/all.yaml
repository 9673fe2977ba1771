- {id: radioactive-waste, description: A quick gamble on a random mutation of the body., cost: {radioactive-waste: 1}, time: 2h, success: 60%, gives: physical}
- id: corrupted-dna
  name: Corrupted DNA
  description: Gives a zombie a random ability, if it takes.
  cost: {corrupted-dna: 1}
  time: 4h
  success: 60%
  gives: ability
- id: evolution-serum
  description: Slow but fairly safe, and you choose among the mutations that you have discovered.
  cost: {evolution-serum: 1}
  time: 12h
  success: 80%
  targeted: true
- {id: primal-essence, description: "A long, risky treatment that gives a legendary mutation.", cost: {primal-essence: 1}, time: 1d, success: 50%, gives: apex}
- id: holy-water
  description: Often goes badly, but a zombie that takes to it gains a rare or legendary mutation.
  cost: {holy-water: 1}
  time: 8h
  success: 50%
  gives: [extra-arms, two-heads, regeneration, berserker, pack-leader, apex]
- id: mayhem
  description: During Mutation Mayhem, gives any mutation for free. It is gone when the event ends.
  requires: {event: mutation-mayhem}
  time: 10m
  success: 100%
  targeted: true
  open: true
- id: berserker-recipe
  description: Follows the Mutation Recipe, the surest way to make a Berserker.
  requires: {stock: {mutation-recipe: {atLeast: 1}}}
  cost: {mutagenic-gel: 3, blood-essence: 1}
  time: 8h
  success: 100%
  gives: berserker
- id: scientists-formula
  name: "Scientist's Formula"
  description: The Mad Scientist's own method, and the surest way to Regeneration.
  requires: {reached: glowing-scrap}
  cost: {mutagenic-gel: 3, mushrooms: 4}
  time: 8h
  success: 100%
  gives: regeneration
