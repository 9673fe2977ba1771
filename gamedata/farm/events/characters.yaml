# A character is met in a region or calls at the farm, and can be dealt with for a while. Each deal makes a friend.
- id: death-merchant
  description: A dealer in scrolls and rare seeds, who will also take Jewels off your hands.
  duration: 12h
  rules:
    - {id: buy-a-scroll, on: use, cost: {dark-coins: 1500}, do: [gain: {resurrection-scroll: 1, merchant-friendship: 1}]}
    - {id: buy-a-soulstone, name: Buy a Soulbound Artifact, on: use, cost: {soul-essence: 8}, do: [gain: {soulbound-artifact: 1, merchant-friendship: 1}]}
    - {id: buy-a-catalyst, on: use, cost: {dark-coins: 300}, do: [gain: {corrupted-dna: 1, merchant-friendship: 1}]}
    - {id: buy-a-summon-scroll, on: use, cooldown: 1d, cost: {dark-coins: 600}, do: [gain: {summon-scroll: 1, merchant-friendship: 1}]}
    - {id: buy-a-frost-seed, on: use, cooldown: 1d, cost: {dark-coins: 900}, do: [gain: {frost-seed: 1, merchant-friendship: 1}]}
    - {id: buy-a-pumpkin-seed, on: use, cooldown: 1d, cost: {dark-coins: 300}, do: [gain: {pumpkin-seed: 1, merchant-friendship: 1}]}
    - {id: buy-a-royal-seed, on: use, cooldown: 15d, cost: {soul-essence: 25}, do: [gain: {royal-seed: 1, merchant-friendship: 1}]}
    - {id: sell-jewels, on: use, cost: {jewels: 1}, do: [gain: {dark-coins: 100, merchant-friendship: 1}]}
- id: bone-collector
  description: He gives Dark Coins or armour for Bones, and does not ask whose they were.
  duration: 12h
  rules:
    - {id: trade-for-armor, on: use, cost: {bones: 100}, do: [gain: {bone-armor: 1, collector-friendship: 1}]}
    - {id: trade-bones, on: use, cooldown: 3d, cost: {bones: 40}, do: [gain: {dark-coins: 80, collector-friendship: 1}]}
- id: grave-keeper
  description: He needs Bones to mend the cemetery's gates, and pays in coin and Corpse Dust.
  duration: 12h
  rules:
    - {id: mend-the-gates, on: use, cooldown: 1d, cost: {bones: 10}, do: [gain: {corpse-dust: 1, dark-coins: 20, keeper-friendship: 1}]}
- id: mad-scientist
  description: He swaps Mutagenic Gel for Corpse Parts, and has larger plans for a good supplier.
  duration: 12h
  rules:
    - {id: bring-samples, on: use, cooldown: 1d, cost: {corpse-parts: 5}, do: [gain: {mutagenic-gel: 1, scientist-friendship: 1}]}
    - {id: deliver-corpse-dust, on: use, while: {reached: lab-plans, not: {reached: grave-dust}}, cost: {corpse-dust: 4}, do: [gain: {samples-delivered: 1}]}
    - {id: deliver-mushrooms, on: use, while: {reached: grave-dust, not: {reached: forest-spores}}, cost: {mushrooms: 8}, do: [gain: {samples-delivered: 1}]}
    - {id: deliver-electronics, on: use, while: {reached: forest-spores, not: {reached: city-wiring}}, cost: {electronics: 5}, do: [gain: {samples-delivered: 1}]}
    - {id: deliver-irradiated-metal, on: use, while: {reached: city-wiring, not: {reached: glowing-scrap}}, cost: {irradiated-metal: 5}, do: [gain: {samples-delivered: 1}]}
    - {id: deliver-ancient-relic, on: use, while: {reached: glowing-scrap, not: {reached: frozen-heart}}, cost: {ancient-relic: 2}, do: [gain: {samples-delivered: 1}]}
    - {id: deliver-fire-essence, on: use, while: {reached: frozen-heart, not: {reached: spark-of-unlife}}, cost: {fire-essence: 3}, do: [gain: {samples-delivered: 1}]}
- id: wandering-spirit
  description: Bury its body, and you gain a Soul Fragment and, shortly, a Shambler.
  duration: 12h
  rules:
    - {id: bury-the-body, on: use, cooldown: 1d, cost: {energy: 10}, do: [gain: {soul-fragment: 1, spirit-friendship: 1}, raise: shambler]}
- id: merchant-caravan
  description: Goblins have camped nearby with iron, animals and ornaments to trade.
  duration: 2d
  rules:
    - {id: wood-for-iron, on: use, cost: {rotten-wood: 20}, do: [gain: {iron-scraps: 6, goblin-friendship: 1}]}
    - {id: buy-a-pig, on: use, cost: {dark-coins: 45}, do: [gain: {livestock: 1, goblin-friendship: 1}]}
    - {id: buy-a-cat, on: use, cost: {dark-coins: 250}, do: [gain: {black-cat: 1, goblin-friendship: 1}]}
    - {id: buy-a-raven, on: use, cost: {dark-coins: 300}, do: [gain: {carrion-raven: 1, goblin-friendship: 1}]}
    - {id: buy-a-totem, on: use, cost: {dark-coins: 120}, do: [gain: {goblin-totem: 1, goblin-friendship: 1}]}
    - {id: buy-a-fountain, on: use, cost: {dark-coins: 500}, do: [gain: {blood-fountain: 1, goblin-friendship: 1}]}
- id: wounded-traveller
  description: He has a Ghoul Seed for a nurse, and other uses for a necromancer.
  hint: Tend the traveller, or kill him.
  duration: 6h
  goal: 1
  rules:
    - {id: tend-the-traveller, on: use, cooldown: 1d, cost: {herbs: 5, cloth: 2}, do: [gain: {ghoul-seed: 1}, progress]}
    - {id: kill-the-traveller, on: use, cooldown: 1d, cost: {energy: 5}, do: [gain: {dark-coins: 20, corpse-parts: 3, soul-fragment: 1}, progress]}
