# A character is met in a region or calls at the farm, and can be dealt with for a while. Each deal makes a friend.
- id: death-merchant
  duration: 12h
  rules:
    - {id: buy-a-scroll, on: use, cost: {dark-coins: 1500}, do: [gain: {resurrection-scroll: 1, merchant-friendship: 1}]}
    - {id: buy-a-soulstone, on: use, cost: {soul-essence: 8}, do: [gain: {soulbound-artifact: 1, merchant-friendship: 1}]}
    - {id: buy-a-catalyst, on: use, cost: {dark-coins: 300}, do: [gain: {corrupted-dna: 1, merchant-friendship: 1}]}
    - {id: sell-jewels, on: use, cost: {jewels: 1}, do: [gain: {dark-coins: 250, merchant-friendship: 1}]}
- id: bone-collector
  duration: 12h
  rules:
    - {id: trade-for-armor, on: use, cost: {bones: 100}, do: [gain: {bone-armor: 1, collector-friendship: 1}]}
    - {id: trade-bones, on: use, cooldown: 1d, cost: {bones: 40}, do: [gain: {dark-coins: 80, collector-friendship: 1}]}
- id: grave-keeper
  duration: 12h
  rules:
    - {id: mend-the-gates, on: use, cooldown: 1d, cost: {bones: 10}, do: [gain: {corpse-dust: 1, dark-coins: 20, keeper-friendship: 1}]}
- id: mad-scientist
  duration: 12h
  rules:
    - {id: bring-samples, on: use, cooldown: 1d, cost: {corpse-parts: 5}, do: [gain: {mutagenic-gel: 1, scientist-friendship: 1}]}
- id: wandering-spirit
  duration: 12h
  rules:
    - {id: bury-the-body, on: use, cooldown: 1d, cost: {energy: 10}, do: [gain: {soul-fragment: 1, spirit-friendship: 1}, raise: shambler]}
- id: merchant-caravan
  duration: 2d
  rules:
    - {id: wood-for-iron, on: use, cost: {rotten-wood: 20}, do: [gain: {iron-scraps: 6, goblin-friendship: 1}]}
    - {id: buy-a-pig, on: use, cost: {dark-coins: 45}, do: [gain: {livestock: 1, goblin-friendship: 1}]}
- id: wounded-traveller
  duration: 6h
  rules:
    - {id: tend-the-traveller, on: use, cooldown: 1d, cost: {herbs: 5, cloth: 2}, do: [gain: {ghoul-seed: 1}]}
