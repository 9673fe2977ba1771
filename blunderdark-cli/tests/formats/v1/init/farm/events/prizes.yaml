# What a host awards after a contest between farms.
- id: survivors-bounty
  prize: true
  lasts: [1h, 1h]
  rules:
    - {id: for-each-night, on: begins, do: [gain: {dark-coins: 100, experience: 20}]}
- id: champions-purse
  prize: true
  lasts: [1h, 1h]
  rules:
    - {id: winnings, on: begins, do: [gain: {soul-essence: 5}]}
- id: werewolf-slain
  prize: true
  lasts: [1h, 1h]
  rules:
    - {id: spoils, on: begins, do: [gain: {soul-essence: 3, trophy: 1}]}
- id: hero-of-the-invasion
  prize: true
  lasts: [1h, 1h]
  rules:
    - {id: spoils, on: begins, do: [gain: {demon-seed: 1, dark-coins: 1000}]}
- id: guild-territory
  prize: true
  lasts: [15d, 15d]
  rules:
    - {id: local-knowledge, if: {is: gathering}, modify: {gains: 10%}}
    - {id: guild-idol, modify: {traits: {emboldened: 1}}}
    - {id: tithe, on: {every: 1d}, do: [gain: {rotten-wood: 10, stone: 10}]}
