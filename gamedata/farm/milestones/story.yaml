- id: first-blood
  description: Your war on the living starts with a village.
  tags: [story]
  kind: quest
  hint: The living have noticed the smell. Take a village.
  when: {conquered: village}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 20, dark-coins: 50}]}
- id: old-graves
  description: The farm has a past, and the cemetery remembers it.
  tags: [story]
  kind: quest
  hint: The Grave Keeper knew the last owner of the farm. Visit the Forgotten Cemetery.
  when: {reached: first-blood, all: [{reached: cemetery-explored}]}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 30}]}
- id: infamy
  description: Conquest makes your name, and may bring raiders to your door.
  tags: [story]
  kind: quest
  hint: Take three settlements, and the lords will learn your name.
  when: {reached: old-graves, done: {conquer: {atLeast: 3}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 40, dark-coins: 150}]}
    - {id: retaliation, on: start, unasked: true, while: {level: {atLeast: 6}}, do: [event: raid-warning]}
- id: the-ring
  description: A family heirloom is waiting underground.
  tags: [story]
  kind: quest
  hint: Your forebear's ring lies in the Ancient Crypt.
  when: {reached: infamy, cleared: ancient-crypt}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 60, soul-essence: 1}]}
- id: hold-the-line
  description: What you have taken, you must now defend.
  tags: [story]
  kind: quest
  hint: They will come for you now. Repel a raid.
  when: {reached: the-ring, done: {repel: {atLeast: 1}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 50}]}
- id: market-day
  description: It is time that the horde went to town.
  tags: [story]
  kind: quest
  hint: A village feeds a horde, but a town arms one. Take a town.
  when: {reached: hold-the-line, conquered: town}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 200, dark-coins: 300}]}
- id: into-the-woods
  description: The trail of the plague leads among the trees.
  tags: [story]
  kind: quest
  hint: Someone in the Haunted Forest knows where the plague began.
  when: {reached: market-day, all: [{reached: forest-explored}]}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 150}]}
- id: war-room
  description: No fortress can be besieged without a Command Center.
  tags: [story]
  kind: quest
  hint: Stone walls take a plan. Build a Command Center.
  when: {reached: into-the-woods, built: command-center}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 300, soul-essence: 2}]}
- id: breach
  description: The horde meets stone walls, and goes through them.
  tags: [story]
  kind: quest
  hint: Break a fortress.
  when: {reached: war-room, conquered: fortress}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 500, dark-coins: 1000}]}
- id: patient-zero
  description: The truth about the plague lies in the wasteland.
  tags: [story]
  kind: quest
  hint: The Crown made the plague. The proof is in the Research Lab, in the Toxic Wasteland.
  when: {reached: breach, cleared: research-lab}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 600, soul-essence: 3}]}
- id: lordless
  description: The lords learn that a moat is not enough.
  tags: [story]
  kind: quest
  hint: The lords kept the secret. Take a castle.
  when: {reached: patient-zero, conquered: castle}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 1000, dark-coins: 2000}]}
- id: the-road-is-open
  description: With the castles gone, the King stands alone.
  tags: [story]
  kind: quest
  hint: Take every castle, so that none can relieve the king.
  when: {reached: lordless, every: castle}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 1500, soul-essence: 5}]}
- id: the-last-throne
  description: The story ends in the Capital City.
  tags: [story]
  kind: quest
  hint: Take the Capital.
  when: {reached: the-road-is-open, conquered: capital-city}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 3000, soul-essence: 20}]}
- id: capital-city
  description: The realm is yours, and the game is won.
  kind: victory
  when: {conquered: capital-city}
