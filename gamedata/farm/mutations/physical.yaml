- id: armored-skin
  description: Hard plates grow over it and blunt every blow.
  tags: [physical]
  rarity: common-mutation
  rules:
    - {id: plates, modify: {defense: 50%}}
- id: razor-claws
  description: It hits harder, and lands more critical hits.
  tags: [physical]
  rarity: common-mutation
  rules:
    - {id: claws, modify: {attack: 30%, traits: {keen: 1}}}
- id: bloated
  description: There is more of it to kill, and it moves a little slower.
  tags: [physical]
  rarity: common-mutation
  rules:
    - {id: bulk, modify: {health: 30%, speed: -10%}}
- id: long-legs
  description: A longer stride gets it everywhere sooner.
  tags: [physical]
  rarity: common-mutation
  rules:
    - {id: stride, modify: {speed: 30%}}
- id: leathery-hide
  description: Well tanned, it decays more slowly when it goes hungry.
  tags: [physical]
  rarity: common-mutation
  rules:
    - {id: tanned, multiply: {decay: 0.5}}
- {id: shrunken-gut, description: It gets by on smaller meals., tags: [physical], rarity: common-mutation, rules: [{id: frugal, multiply: {appetite: 0.5}}]}
- id: thick-fur
  description: A pelt that softens blows and keeps out the cold.
  tags: [physical, cold-proof]
  rarity: common-mutation
  rules:
    - {id: pelt, modify: {defense: 20%}}
- id: extra-arms
  description: Each of its attacks lands an extra blow.
  tags: [physical]
  rarity: rare-mutation
  rules:
    - {id: second-blow, modify: {hits: 1}}
- id: two-heads
  description: It learns faster and sees blows coming, but has another mouth to feed.
  tags: [physical]
  rarity: rare-mutation
  rules:
    - {id: wits, modify: {learning: 50%, dodge: 10%, appetite: 50%}}
- id: colossus
  description: It grows huge and mighty, with an appetite to match.
  tags: [physical, apex, large]
  rarity: legendary-mutation
  rules:
    - {id: huge, modify: {might: 60%, appetite: 100%}}
