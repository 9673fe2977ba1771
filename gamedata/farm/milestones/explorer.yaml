- id: cemetery-explored
  tags: [explorer]
  kind: achievement
  when: {visiting: forgotten-cemetery}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 20}]}
- id: forest-explored
  tags: [explorer]
  kind: achievement
  when: {visiting: haunted-forest}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 100}]}
- id: city-explored
  tags: [explorer]
  kind: achievement
  when: {visiting: abandoned-city}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 200}]}
- id: wasteland-explored
  tags: [explorer]
  kind: achievement
  when: {visiting: toxic-wasteland}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 250}]}
- id: tundra-explored
  tags: [explorer]
  kind: achievement
  when: {visiting: frozen-tundra}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 300}]}
- id: volcano-explored
  tags: [explorer]
  kind: achievement
  when: {visiting: volcano-lair}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 400}]}
- id: ancient-crypt-found
  tags: [discovery]
  kind: achievement
  when: {visiting: forgotten-cemetery, level: {atLeast: 4}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 15}]}
- id: military-bunker-found
  tags: [discovery]
  kind: achievement
  when: {visiting: abandoned-city}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 40}]}
- id: research-lab-found
  tags: [discovery]
  kind: achievement
  when: {visiting: toxic-wasteland}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 50}]}
- id: cathedral-ruins-found
  tags: [discovery]
  kind: achievement
  when: {visiting: abandoned-city, level: {atLeast: 28}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 60}]}
- id: royal-tomb-found
  tags: [discovery]
  kind: achievement
  when: {visiting: frozen-tundra, level: {atLeast: 35}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 80}]}
- id: loremaster
  tags: [discovery]
  kind: achievement
  when: {every: puzzle}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 200, soul-essence: 3}]}
