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
    - {id: reward, on: start, do: [gain: {experience: 100, soul-essence: 2, golden-armor-skin: 1}]}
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
- id: living-legends
  tags: [horde-master]
  kind: achievement
  when:
    all:
      - {discovered: zombie-king}
      - {discovered: patchwork-titan}
      - {discovered: ancient-one}
      - {discovered: wight}
      - {discovered: frost-lich}
      - {discovered: royal-zombie}
      - {discovered: zombie-giant}
  rules:
    - {id: reward, on: start, do: [gain: {soul-essence: 15, trophy: 1}]}
