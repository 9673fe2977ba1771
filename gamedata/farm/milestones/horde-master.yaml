- id: ten-risen
  description: Your first few harvests are up and about.
  tags: [horde-master]
  kind: achievement
  when: {done: {harvest: {atLeast: 10}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 50, dark-coins: 50}]}
- id: fifty-risen
  description: Raising the dead has become a routine.
  tags: [horde-master]
  kind: achievement
  when: {done: {harvest: {atLeast: 50}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 100, soul-essence: 2}]}
- id: golden-horde
  description: Your horde has quality as well as numbers.
  tags: [horde-master]
  kind: achievement
  when: {zombies: {is: [gold, iridium], atLeast: 10}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 100, soul-essence: 2, golden-armor-skin: 1}]}
- id: perfect-specimen
  description: You own a zombie of the very finest quality.
  tags: [horde-master]
  kind: achievement
  when: {zombies: {is: iridium, atLeast: 1}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 50, soul-essence: 2}]}
- id: one-of-each
  description: You have had all the main kinds, from Shambler to Ancient One.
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
  description: Your farm is as crowded as a farm can be.
  tags: [horde-master]
  kind: achievement
  when: {zombies: {if: {not: {is: stored}}, atLeast: 100}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 1000, soul-essence: 10}]}
- id: living-legends
  description: The great names of undeath have all worked for you.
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
