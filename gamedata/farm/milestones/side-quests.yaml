- id: drain-the-swamp
  kind: quest
  hint: Clear fifty tiles beside the grove, and the bog can be drained.
  when: {owns: haunted-grove, done: {clear: {atLeast: 50}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 50}]}
- id: strange-samples
  kind: quest
  hint: The Mad Scientist, in the Haunted Forest, wants corpse parts.
  when: {stock: {scientist-friendship: {atLeast: 1}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 50}]}
- id: lab-plans
  kind: quest
  hint: Bring him two more lots, and he will part with the plans of a Mutation Lab.
  when: {reached: strange-samples, stock: {scientist-friendship: {atLeast: 3}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 200, soul-fragment: 2}]}
- id: test-subject
  tags: [friendship]
  kind: quest
  hint: Mutate three zombies, and tell him how it went.
  when: {reached: lab-plans, done: {mutate: {atLeast: 3}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 300, evolution-serum: 1}]}
- id: cemetery-gates
  kind: quest
  hint: The Grave Keeper needs ten bones for his gates.
  when: {stock: {keeper-friendship: {atLeast: 1}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 30}]}
- id: keepers-secret
  tags: [friendship]
  kind: quest
  hint: Help him five times, and he will say where the jewels are buried.
  when: {reached: cemetery-gates, stock: {keeper-friendship: {atLeast: 5}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 50, jewels: 2}]}
- id: bone-trade
  kind: quest
  hint: Trade with the Bone Collector, who haunts the cemetery.
  when: {stock: {collector-friendship: {atLeast: 1}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 30}]}
- id: a-fine-collection
  tags: [friendship]
  kind: quest
  hint: Trade with him five times.
  when: {reached: bone-trade, stock: {collector-friendship: {atLeast: 5}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 150, bone-armor: 1}]}
- id: laid-to-rest
  tags: [friendship]
  kind: quest
  hint: Bury the bodies of three Wandering Spirits.
  when: {stock: {spirit-friendship: {atLeast: 3}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 150, soul-essence: 2, summon-scroll: 1}]}
- id: valued-customer
  tags: [friendship]
  kind: quest
  hint: Deal with the Death Merchant three times.
  when: {stock: {merchant-friendship: {atLeast: 3}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 200, resurrection-scroll: 1}]}
- id: goblin-partners
  tags: [friendship]
  kind: quest
  hint: Make five trades with the Merchant Caravan.
  when: {stock: {goblin-friendship: {atLeast: 5}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 150, livestock: 2}]}
- id: headless-no-more
  kind: quest
  hint: End the hunt in the Haunted Forest.
  when: {conquered: huntsmans-pack}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 250, dark-wood: 5}]}
- id: fire-and-bone
  kind: quest
  hint: Slay the Dragon Lich in the Volcano Lair.
  when: {conquered: dragon-lich}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 2000, obsidian-blade: 1}]}
