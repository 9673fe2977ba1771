- id: groundskeeper
  tags: [builder]
  kind: achievement
  when: {done: {clear: {atLeast: 25}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 50, dark-coins: 50}]}
- id: ten-plots
  tags: [builder]
  kind: achievement
  when: {buildings: {is: plot, atLeast: 10}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 100}]}
- id: landowner
  tags: [builder]
  kind: achievement
  when: {done: {expand: {atLeast: 1}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 50, soul-essence: 1}]}
- id: necropolis
  tags: [builder]
  kind: achievement
  when: {owns: wasteland-expanse}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 2000, soul-essence: 20}]}
- id: decorator
  tags: [builder]
  kind: achievement
  when: {buildings: {is: decoration, atLeast: 50}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 300, soul-essence: 3}]}
- id: architect
  tags: [builder]
  kind: achievement
  when:
    all:
      - {built: blood-well}
      - {built: bone-mill}
      - {built: corpse-composter}
      - {built: command-center}
      - {built: training-grounds}
      - {built: mutation-lab}
      - {built: infirmary}
      - {built: mausoleum}
      - {built: graveyard-pit}
      - {built: flesh-farm}
      - {built: scrap-yard}
      - {built: research-library}
      - {built: greenhouse}
      - {built: blood-bank}
      - {built: alchemy-lab}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 1500, soul-essence: 10}]}
- id: minefield
  tags: [builder]
  kind: achievement
  when: {buildings: {is: trap, atLeast: 100}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 500, soul-essence: 5}]}
