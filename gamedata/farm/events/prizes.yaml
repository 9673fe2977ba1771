# What a contest between farms pays, on its proof. A farm that plays alone competes with the rivals of targets/contests.yaml.
- id: survivors-bounty
  name: Survivor's Bounty
  description: Your pay for living through another night of the Survival Challenge.
  prize: true
  earned: {score: nights-survived, by: each, every: 7d}
  duration: 1h
  rules:
    - {id: for-each-night, on: start, do: [gain: {dark-coins: 100, experience: 20}]}
- id: champions-purse
  name: Champion's Purse
  description: Soul Essence for the farm that lasts longest in the Zombie Arena.
  prize: true
  earned: {score: arena-waves, by: first, every: 7d}
  duration: 1h
  rules:
    - {id: winnings, on: start, do: [gain: {soul-essence: 5}]}
- id: werewolf-slain
  description: The spoils for everyone who helped to bring down the Blood Moon Werewolf.
  prize: true
  earned: {score: werewolf-damage, by: {total: 10000}, every: 25d}
  duration: 1h
  rules:
    - {id: spoils, on: start, do: [gain: {soul-essence: 3, trophy: 1}]}
- id: hero-of-the-invasion
  description: A Demon Seed and a fat purse for your part in the Demon King's defeat.
  prize: true
  earned: {score: demon-king-damage, by: {total: 10000}, every: 50d}
  duration: 1h
  rules:
    - {id: spoils, on: start, do: [gain: {demon-seed: 1, dark-coins: 1000}]}
- id: guild-territory
  name: Guild Lowlands
  description: Your guild holds the lowlands, which brings a tithe, better gathering and bolder zombies.
  prize: true
  earned: {score: lowland-influence, by: zone, every: 15d}
  duration: 15d
  rules:
    - {id: local-knowledge, to: {is: gathering}, modify: {gains: 10%}}
    - {id: guild-idol, modify: {traits: {emboldened: 1}}}
    - {id: tithe, on: {every: 1d}, do: [gain: {rotten-wood: 10, stone: 10}]}
- id: guild-forest
  description: The woods are your guild's for now, with richer pickings and a tithe of Dark Wood.
  prize: true
  earned: {score: forest-influence, by: zone, every: 15d}
  duration: 15d
  rules:
    - {id: local-knowledge, to: {is: forest-node}, modify: {gains: 20%}}
    - {id: tithe, on: {every: 1d}, do: [gain: {dark-wood: 1, herbs: 4}]}
- id: guild-highlands
  description: While your guild rules the heights, they yield more and send you iron and Stone.
  prize: true
  earned: {score: highland-influence, by: zone, every: 15d}
  duration: 15d
  rules:
    - {id: local-knowledge, to: {is: highland-node}, modify: {gains: 20%}}
    - {id: tithe, on: {every: 1d}, do: [gain: {iron-scraps: 3, stone: 10}]}
