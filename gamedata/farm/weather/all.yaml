# A spell that has a weight in a season is drawn by it. `gloomy` weather is good for quality, and `harsh` sends zombies to shelter.
- {id: clear, description: Nothing in the sky helps or hinders., duration: [8h, 20h], weights: {spring: 40, summer: 45, fall: 40}}
- id: fog
  description: Good for crop quality. In battle, zombies move faster and humans aim worse.
  tags: [gloomy]
  duration: [4h, 8h]
  weights: {spring: 15, summer: 5, fall: 25, winter: 5}
  rules:
    - {id: mist, multiply: {light: 0.6}}
    - {id: thrives, modify: {traits: {quickened: 2}}}
    - {id: hides, to: {is: human}, modify: {unitTraits: {blinded: 1}}}
- id: blood-rain
  description: Waters and feeds the crops, and cheers and heals the horde, but spoils everyone's aim.
  tags: [gloomy, rain]
  duration: [3h, 6h]
  weights: {spring: 25, summer: 6, fall: 10}
  rules:
    - {id: nourishes, to: {if: {not: {is: indoors}}}, modify: {growth: 25%}}
    - {id: soaks, on: start, to: {if: {not: {is: indoors}}}, do: [water]}
    - {id: keeps-soaking, on: {every: 1h}, to: {if: {not: {is: indoors}}}, do: [water]}
    - {id: barrels, modify: {yields: {blood-water: 2/h}}}
    - {id: dancing, on: start, do: [cheer: 5]}
    - {id: drinks, modify: {traits: {blood-soaked: 1, blinded: 1}}}
    - {id: hides, modify: {unitTraits: {blinded: 1}}}
- id: toxic-rain
  description: Waters the crops and taints new ones. It burns fighters, and hungry zombies left outside.
  tags: [harsh, rain]
  duration: 6h
  weights: {spring: 2, summer: 2, fall: 4}
  rules:
    - {id: soaks, on: {every: 1h}, to: {if: {not: {is: indoors}}}, do: [water]}
    - {id: taints-new-crops, on: {after: plant}, to: {if: {not: {is: indoors}}}, do: [status: infused]}
    - {id: lingers, on: end, do: [event: toxic-soil]}
    - {id: burns, on: {every: 1h}, to: {is: hungry, if: {not: {is: indoors}}}, do: [wound: 2%]}
    - {id: stings, modify: {traits: {acid-rain: 1}}}
    - {id: scalds, to: {is: human}, modify: {unitTraits: {acid-rain: 1}}}
- id: radiation-fog
  description: Warps crops and zombies while it lasts, and breeds mutants on both sides of a battle.
  duration: 4h
  weights: {spring: 2, summer: 2, fall: 4, winter: 1}
  rules:
    - {id: warps, multiply: {mutation: 2}}
    - {id: weird-growth, modify: {strangeness: 20%}}
    - {id: surges, on: start, chance: 25%, do: [mutate: {from: [physical, ability], untilEnd: true}]}
    - {id: energises, modify: {traits: {quickened: 2}}}
    - {id: addles, to: {is: human}, modify: {unitTraits: {dazed: 1}}}
    - {id: spawns-allies, modify: {traits: {fog-spawn: 1}}}
    - {id: spawns-foes, to: {is: [soldier, knight]}, modify: {unitTraits: {fog-spawn: 1}}}
- id: sunshine
  description: Dreadful weather. Crops dry out, zombies flag, and humans take heart.
  phase: day
  duration: [4h, 10h]
  weights: {spring: 8, summer: 30, fall: 5}
  rules:
    - {id: scorches, to: {if: {not: {is: indoors}}}, multiply: {growth: 0.9, moisture: 0.75}}
    - {id: wearies, multiply: {pace: 0.8}}
    - {id: withers, modify: {might: -10%}}
    - {id: heartens, to: {is: human}, modify: {unitAttack: 10%}}
- id: storm
  name: Thunderstorm
  description: Waters the crops, flattens fences, and throws lightning at buildings and fighters.
  tags: [harsh, rain]
  duration: [2h, 4h]
  weights: {spring: 6, summer: 8, fall: 8}
  rules:
    - {id: soaks, on: {every: 1h}, to: {if: {not: {is: indoors}}}, do: [water]}
    - {id: lightning, on: {every: 1h}, while: {not: {built: lightning-rod}}, to: {if: {not: {is: plot}}}, count: 1, chance: 10%, do: [damage: 20%]}
    - {id: gales, on: {every: 1h}, to: {is: wooden-fence}, count: 1, chance: 25%, do: [damage: 100%]}
    - {id: strikes-zombies, modify: {traits: {lightning: 1}}}
    - {id: strikes-foes, to: {if: {not: {is: construct}}}, modify: {unitTraits: {lightning: 1}}}
- id: bone-storm
  description: Dusts unfertilised crops with Bone Meal, and cuts any zombie caught outside.
  tags: [harsh]
  duration: [2h, 4h]
  weights: {spring: 2, summer: 2, fall: 4}
  rules:
    - id: bone-meal-falls
      on: start
      to: {if: {not: {is: [indoors, ripe, bone-meal, corpse-dust, dark-essence, soul-dressing, gel-dressing, serum-dressing, royal-dressing]}}}
      do: [status: bone-meal]
    - {id: shards, on: {every: 1h}, to: {if: {not: {is: indoors}}}, do: [wound: 2%]}
- id: snow
  description: Slows crops, zombies and humans alike, and may bury a tender crop.
  tags: [wintry]
  duration: [12h, 1d]
  weights: {winter: 80}
  rules:
    - {id: trudging, to: {if: {not: {is: cold-proof}}}, multiply: {pace: 0.8}}
    - {id: drifts, on: {every: 1d}, at: 4h, unasked: true, to: {if: {not: {is: [indoors, ripe, hardy]}}}, chance: 20%, do: [status: snowed-under]}
    - {id: hampers, to: {if: {not: {is: cold-proof}}}, modify: {traits: {slowed: 2, cold-snap: 1}}}
    - {id: hampers-foes, to: {is: human}, modify: {unitSpeed: -20%, unitTraits: {cold-snap: 1}}}
    - {id: weighs-on-armour, to: {is: armoured}, modify: {unitSpeed: -10%}}
- id: blizzard
  description: Stops all growth outdoors, gnaws at unsheltered zombies, and blinds both sides in battle.
  tags: [harsh, wintry]
  duration: [3h, 5h]
  weights: {winter: 14}
  rules:
    - {id: freezes, to: {if: {not: {is: indoors}}}, multiply: {growth: 0}}
    - {id: kills-back, on: start, to: {if: {not: {is: [indoors, ripe, hardy]}}}, chance: 25%, do: [setBack]}
    - {id: frostbite, on: {every: 1h}, to: {if: {not: {is: [indoors, cold-proof]}}}, do: [rot: 0.5%]}
    - {id: white-out, multiply: {light: 0.2}}
    - {id: blinds, modify: {traits: {blinded: 9, dazed: 1, snow-blind: 1}}}
    - {id: blinds-foes, modify: {unitTraits: {blinded: 9}}}
    - {id: foes-wander, to: {if: {not: {is: construct}}}, modify: {unitTraits: {snow-blind: 1}}}
