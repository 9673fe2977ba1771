# A harvest and a release together never return the price of a seed.
qualities:
  - id: bronze
    from: 0
    rules:
      - {id: remains, on: {after: harvest}, do: [gain: {dark-coins: 2}]}
  - id: silver
    from: 55
    strength: 20%
    rules:
      - {id: remains, on: {after: harvest}, do: [gain: {dark-coins: 3}]}
  - id: gold
    from: 70
    strength: 50%
    rules:
      - {id: remains, on: {after: harvest}, do: [gain: {dark-coins: 4}]}
      - {id: tough-hide, modify: {traits: {hardened: 1}}}
  - id: iridium
    from: 95
    strength: 100%
    rules:
      - {id: remains, on: {after: harvest}, do: [gain: {dark-coins: 5, experience: 2, soul-fragment: 1}]}
      - {id: glowing-eyes, modify: {traits: {hardened: 2, withering-gaze: 1}}}

tiers:
  - {id: common, rank: 1, meal: 1, decay: 1%}
  - {id: rare, rank: 2, meal: 2, decay: 2%}
  - {id: epic, rank: 3, meal: 5, decay: 3%}
  - {id: legendary, rank: 4, meal: 10, decay: 5%}

rarities:
  - {id: common-mutation, name: Common, weight: 70}
  - {id: rare-mutation, name: Rare, weight: 25}
  - {id: legendary-mutation, name: Legendary, weight: 5}
