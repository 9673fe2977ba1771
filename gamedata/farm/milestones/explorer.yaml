- id: cemetery-explored
  description: You have called on the neighbours.
  tags: [explorer]
  kind: achievement
  when: {visiting: forgotten-cemetery}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 20}]}
- id: forest-explored
  description: You have braved the fog and thorns of the Haunted Forest.
  tags: [explorer]
  kind: achievement
  when: {visiting: haunted-forest}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 100}]}
- id: city-explored
  description: You have walked the streets of the Abandoned City.
  tags: [explorer]
  kind: achievement
  when: {visiting: abandoned-city}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 200}]}
- id: wasteland-explored
  description: You have smelt the Toxic Wasteland for yourself.
  tags: [explorer]
  kind: achievement
  when: {visiting: toxic-wasteland}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 250}]}
- id: tundra-explored
  description: You have left footprints on the Frozen Tundra.
  tags: [explorer]
  kind: achievement
  when: {visiting: frozen-tundra}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 300}]}
- id: volcano-explored
  description: You have felt the heat of the Volcano Lair.
  tags: [explorer]
  kind: achievement
  when: {visiting: volcano-lair}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 400}]}
- id: ancient-crypt-found
  description: A stair leads down beneath the cemetery.
  tags: [discovery]
  kind: achievement
  when: {visiting: forgotten-cemetery, level: {atLeast: 4}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 15}]}
- id: military-bunker-found
  description: There is a hatch in the city's rubble.
  tags: [discovery]
  kind: achievement
  when: {visiting: abandoned-city}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 40}]}
- id: research-lab-found
  description: An airlock still stands in the wasteland.
  tags: [discovery]
  kind: achievement
  when: {visiting: toxic-wasteland}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 50}]}
- id: cathedral-ruins-found
  description: Someone is still praying in the city.
  tags: [discovery]
  kind: achievement
  when: {visiting: abandoned-city, level: {atLeast: 28}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 60}]}
- id: royal-tomb-found
  description: A king's gate shows through the snow.
  tags: [discovery]
  kind: achievement
  when: {visiting: frozen-tundra, level: {atLeast: 35}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 80}]}
- id: loremaster
  description: Every region has given up its riddle and its story.
  tags: [discovery]
  kind: achievement
  when: {every: puzzle}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 200, soul-essence: 3}]}
