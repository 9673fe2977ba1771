- id: ten-risen
  tags: [horde-master]
  kind: achievement
  when: {done: {harvest: {atLeast: 10}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 50, dark-coins: 50}]}
- id: fifty-risen
  tags: [horde-master]
  kind: achievement
  when: {done: {harvest: {atLeast: 50}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 100, soul-essence: 2}]}
- id: golden-horde
  tags: [horde-master]
  kind: achievement
  when: {zombies: {is: [gold, iridium], atLeast: 10}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 100, soul-essence: 2}]}
- id: perfect-specimen
  tags: [horde-master]
  kind: achievement
  when: {zombies: {is: iridium, atLeast: 1}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 50, soul-essence: 2}]}
- id: one-of-each
  tags: [horde-master]
  kind: achievement
  when:
    all:
      - {discovered: shambler}
      - {discovered: runner}
      - {discovered: brute}
      - {discovered: spitter}
      - {discovered: ghoul}
      - {discovered: lich}
      - {discovered: ancient-one}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 1000, soul-essence: 10}]}
- id: hundred-strong
  tags: [horde-master]
  kind: achievement
  when: {zombies: {if: {not: {is: stored}}, atLeast: 100}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 1000, soul-essence: 10}]}
