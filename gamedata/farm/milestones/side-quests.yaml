- id: drain-the-swamp
  description: Hard clearing opens the way to the Bog of Decay.
  kind: quest
  hint: Clear fifty tiles beside the grove, and the bog can be drained.
  when: {owns: haunted-grove, done: {clear: {atLeast: 50}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 50}]}
- id: strange-samples
  description: Corpse Parts are the way to the Mad Scientist's heart.
  kind: quest
  hint: The Mad Scientist, in the Haunted Forest, wants corpse parts.
  when: {stock: {scientist-friendship: {atLeast: 1}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 50}]}
- id: lab-plans
  description: A steady supplier is trusted with the plans of a Mutation Lab.
  kind: quest
  hint: Bring him two more lots, and he will part with the plans of a Mutation Lab.
  when: {reached: strange-samples, stock: {scientist-friendship: {atLeast: 3}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 200, soul-fragment: 2}]}
- id: test-subject
  description: Share his hobby, and the Mad Scientist may move in.
  tags: [friendship]
  kind: quest
  hint: Mutate three zombies, and tell him how it went.
  when: {reached: lab-plans, done: {mutate: {atLeast: 3}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 300, evolution-serum: 1}]}
- id: cemetery-gates
  description: A small repair makes you known to the Grave Keeper.
  kind: quest
  hint: The Grave Keeper needs ten bones for his gates.
  when: {stock: {keeper-friendship: {atLeast: 1}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 30}]}
- id: keepers-secret
  name: Keeper's Secret
  description: The Grave Keeper has Jewels for a friend, and may come to stay.
  tags: [friendship]
  kind: quest
  hint: Help him five times, and he will say where the jewels are buried.
  when: {reached: cemetery-gates, stock: {keeper-friendship: {atLeast: 5}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 50, jewels: 2}]}
- id: bone-trade
  description: Once you have dealt with him, the Bone Collector calls at the farm.
  kind: quest
  hint: Trade with the Bone Collector, who haunts the cemetery.
  when: {stock: {collector-friendship: {atLeast: 1}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 30}]}
- id: a-fine-collection
  description: Regular custom lets you build the Collector's Workshop.
  tags: [friendship]
  kind: quest
  hint: Trade with him five times.
  when: {reached: bone-trade, stock: {collector-friendship: {atLeast: 5}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 150, bone-armor: 1}]}
- id: laid-to-rest
  description: Grateful spirits let you raise a Spirit Shrine.
  tags: [friendship]
  kind: quest
  hint: Bury the bodies of three Wandering Spirits.
  when: {stock: {spirit-friendship: {atLeast: 3}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 150, soul-essence: 2, summon-scroll: 1}]}
- id: valued-customer
  description: The Death Merchant will keep a stall on a good client's farm.
  tags: [friendship]
  kind: quest
  hint: Deal with the Death Merchant three times.
  when: {stock: {merchant-friendship: {atLeast: 3}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 200, resurrection-scroll: 1}]}
- id: goblin-partners
  description: Trade often, and the goblins will camp on your land.
  tags: [friendship]
  kind: quest
  hint: Make five trades with the Merchant Caravan.
  when: {stock: {goblin-friendship: {atLeast: 5}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 150, livestock: 2}]}
- id: headless-no-more
  description: The Headless Huntsman has ridden long enough.
  kind: quest
  hint: End the hunt in the Haunted Forest.
  when: {conquered: huntsmans-pack}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 250, dark-wood: 5}]}
- id: fire-and-bone
  description: An Obsidian Blade awaits the Dragon Lich's slayer.
  kind: quest
  hint: Slay the Dragon Lich in the Volcano Lair.
  when: {conquered: dragon-lich}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 2000, obsidian-blade: 1}]}
