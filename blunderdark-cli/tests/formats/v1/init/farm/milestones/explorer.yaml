- id: cemetery-explored
  tags: [explorer]
  kind: achievement
  requires: {visiting: forgotten-cemetery}
  rules:
    - {id: reward, on: begins, do: [gain: {experience: 20}]}
- id: forest-explored
  tags: [explorer]
  kind: achievement
  requires: {visiting: haunted-forest}
  rules:
    - {id: reward, on: begins, do: [gain: {experience: 100}]}
- id: city-explored
  tags: [explorer]
  kind: achievement
  requires: {visiting: abandoned-city}
  rules:
    - {id: reward, on: begins, do: [gain: {experience: 200}]}
- id: wasteland-explored
  tags: [explorer]
  kind: achievement
  requires: {visiting: toxic-wasteland}
  rules:
    - {id: reward, on: begins, do: [gain: {experience: 250}]}
- id: tundra-explored
  tags: [explorer]
  kind: achievement
  requires: {visiting: frozen-tundra}
  rules:
    - {id: reward, on: begins, do: [gain: {experience: 300}]}
- id: volcano-explored
  tags: [explorer]
  kind: achievement
  requires: {visiting: volcano-lair}
  rules:
    - {id: reward, on: begins, do: [gain: {experience: 400}]}
