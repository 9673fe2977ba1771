- id: first-blood
  tags: [story]
  kind: quest
  hint: The living have noticed the smell. Take a village.
  when: {conquered: village}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 20, dark-coins: 50}]}
- id: old-graves
  tags: [story]
  kind: quest
  hint: The Grave Keeper knew the last owner of the farm. Visit the Forgotten Cemetery.
  when: {reached: first-blood, all: [{reached: cemetery-explored}]}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 30}]}
- id: infamy
  tags: [story]
  kind: quest
  hint: Take three settlements, and the lords will learn your name.
  when: {reached: old-graves, done: {conquer: {atLeast: 3}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 40, dark-coins: 150}]}
    - {id: retaliation, on: start, unasked: true, while: {level: {atLeast: 6}}, do: [event: raid-warning]}
- id: the-ring
  tags: [story]
  kind: quest
  hint: Your forebear's ring lies in the Ancient Crypt.
  when: {reached: infamy, cleared: ancient-crypt}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 60, soul-essence: 1}]}
- id: hold-the-line
  tags: [story]
  kind: quest
  hint: They will come for you now. Repel a raid.
  when: {reached: the-ring, done: {repel: {atLeast: 1}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 50}]}
- id: market-day
  tags: [story]
  kind: quest
  hint: A village feeds a horde, but a town arms one. Take a town.
  when: {reached: hold-the-line, conquered: town}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 200, dark-coins: 300}]}
- id: into-the-woods
  tags: [story]
  kind: quest
  hint: Someone in the Haunted Forest knows where the plague began.
  when: {reached: market-day, all: [{reached: forest-explored}]}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 150}]}
- id: war-room
  tags: [story]
  kind: quest
  hint: Stone walls take a plan. Build a Command Center.
  when: {reached: into-the-woods, built: command-center}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 300, soul-essence: 2}]}
- id: breach
  tags: [story]
  kind: quest
  hint: Break a fortress.
  when: {reached: war-room, conquered: fortress}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 500, dark-coins: 1000}]}
- id: patient-zero
  tags: [story]
  kind: quest
  hint: The Crown made the plague. The proof is in the Research Lab, in the Toxic Wasteland.
  when: {reached: breach, cleared: research-lab}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 600, soul-essence: 3}]}
- id: lordless
  tags: [story]
  kind: quest
  hint: The lords kept the secret. Take a castle.
  when: {reached: patient-zero, conquered: castle}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 1000, dark-coins: 2000}]}
- id: the-road-is-open
  tags: [story]
  kind: quest
  hint: Take every castle, so that none can relieve the king.
  when: {reached: lordless, every: castle}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 1500, soul-essence: 5}]}
- id: the-last-throne
  tags: [story]
  kind: quest
  hint: Take the Capital.
  when: {reached: the-road-is-open, conquered: capital-city}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 3000, soul-essence: 20}]}
- id: capital-city
  kind: victory
  when: {conquered: capital-city}
