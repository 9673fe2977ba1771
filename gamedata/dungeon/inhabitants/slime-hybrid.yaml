id: slime-hybrid
description: Any creature, made soft enough to be in two rooms at once.
tier: 2
tags: [hybrid]
diet: {eats: {food: 1}}
fusions:
  - {parents: [slime, creature]}

rules:
  - {id: malleable, modify: {posts: +1}}
  - {id: spread-thin, while: {is: multitasking}, stack: divided, modify: {aptitude: -30%}}
