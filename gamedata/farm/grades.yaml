# A harvest and a release together never return the price of a seed.
qualities:
  - id: bronze
    description: The ordinary quality, which any crop that comes up can manage.
    from: 0
    rules:
      - {id: remains, on: {after: harvest}, do: [gain: {dark-coins: 2}]}
  - id: silver
    description: A sturdier zombie, the reward for a well-tended crop.
    from: 55
    strength: 20%
    rules:
      - {id: remains, on: {after: harvest}, do: [gain: {dark-coins: 3}]}
  - id: gold
    description: A much stronger zombie with a tough hide, from a crop that wanted for little.
    from: 70
    strength: 50%
    rules:
      - {id: remains, on: {after: harvest}, do: [gain: {dark-coins: 4}]}
      - {id: tough-hide, modify: {traits: {hardened: 1}}}
  - id: iridium
    description: The finest quality, far stronger and tougher, with a gaze that weakens foes.
    from: 95
    strength: 100%
    rules:
      - {id: remains, on: {after: harvest}, do: [gain: {dark-coins: 5, experience: 2, soul-fragment: 1}]}
      - {id: glowing-eyes, modify: {traits: {hardened: 2, withering-gaze: 1}}}

tiers:
  - {id: common, description: "The rank and file, cheap to feed and slow to decay.", rank: 1, meal: 1, decay: 1%}
  - {id: rare, description: "A step up from the rank and file, with a bigger appetite.", rank: 2, meal: 2, decay: 2%}
  - {id: epic, description: "Powerful zombies that eat heartily, and decay quickly if they don't.", rank: 3, meal: 5, decay: 3%}
  - {id: legendary, description: "The greatest zombies, which eat the most and decay fastest when unfed.", rank: 4, meal: 10, decay: 5%}

rarities:
  - {id: common-mutation, name: Common, description: The modest changes that most mutated zombies get., weight: 70}
  - {id: rare-mutation, name: Rare, description: "Stronger mutations, which turn up less often.", weight: 25}
  - {id: legendary-mutation, name: Legendary, description: "The greatest mutations, seldom seen without a potent catalyst.", weight: 5}
