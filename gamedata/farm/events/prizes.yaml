# What a host awards after a contest between farms.
- id: survivors-bounty
  prize: true
  duration: 1h
  rules:
    - {id: for-each-night, on: start, do: [gain: {dark-coins: 100, experience: 20}]}
- id: champions-purse
  prize: true
  duration: 1h
  rules:
    - {id: winnings, on: start, do: [gain: {soul-essence: 5}]}
- id: werewolf-slain
  prize: true
  duration: 1h
  rules:
    - {id: spoils, on: start, do: [gain: {soul-essence: 3, trophy: 1}]}
- id: hero-of-the-invasion
  prize: true
  duration: 1h
  rules:
    - {id: spoils, on: start, do: [gain: {demon-seed: 1, dark-coins: 1000}]}
- id: guild-territory
  prize: true
  duration: 15d
  rules:
    - {id: local-knowledge, to: {is: gathering}, modify: {gains: 10%}}
    - {id: guild-idol, modify: {traits: {emboldened: 1}}}
    - {id: tithe, on: {every: 1d}, do: [gain: {rotten-wood: 10, stone: 10}]}
