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
