# What a contest between farms pays, on its proof. A farm that plays alone competes with the rivals of targets/contests.yaml.
- id: survivors-bounty
  prize: true
  earned: {score: nights-survived, by: each, every: 7d}
  duration: 1h
  rules:
    - {id: for-each-night, on: start, do: [gain: {dark-coins: 100, experience: 20}]}
- id: champions-purse
  prize: true
  earned: {score: arena-waves, by: first, every: 7d}
  duration: 1h
  rules:
    - {id: winnings, on: start, do: [gain: {soul-essence: 5}]}
- id: werewolf-slain
  prize: true
  earned: {score: werewolf-damage, by: {total: 10000}, every: 25d}
  duration: 1h
  rules:
    - {id: spoils, on: start, do: [gain: {soul-essence: 3, trophy: 1}]}
- id: hero-of-the-invasion
  prize: true
  earned: {score: demon-king-damage, by: {total: 10000}, every: 50d}
  duration: 1h
  rules:
    - {id: spoils, on: start, do: [gain: {demon-seed: 1, dark-coins: 1000}]}
- id: guild-territory
  prize: true
  earned: {score: lowland-influence, by: zone, every: 15d}
  duration: 15d
  rules:
    - {id: local-knowledge, to: {is: gathering}, modify: {gains: 10%}}
    - {id: guild-idol, modify: {traits: {emboldened: 1}}}
    - {id: tithe, on: {every: 1d}, do: [gain: {rotten-wood: 10, stone: 10}]}
- id: guild-forest
  prize: true
  earned: {score: forest-influence, by: zone, every: 15d}
  duration: 15d
  rules:
    - {id: local-knowledge, to: {is: forest-node}, modify: {gains: 20%}}
    - {id: tithe, on: {every: 1d}, do: [gain: {dark-wood: 1, herbs: 4}]}
- id: guild-highlands
  prize: true
  earned: {score: highland-influence, by: zone, every: 15d}
  duration: 15d
  rules:
    - {id: local-knowledge, to: {is: highland-node}, modify: {gains: 20%}}
    - {id: tithe, on: {every: 1d}, do: [gain: {iron-scraps: 3, stone: 10}]}
