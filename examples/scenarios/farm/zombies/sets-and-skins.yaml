# Full plate makes an Armored Brute, and a skin changes no number.
ruleset: farm
setup:
  quiet: true
  cleared: true
  resources: {full-plate: 1, dragonbone-armor: 1, flame-brand: 1, golden-armor-skin: 1, pumpkin-head-skin: 1}
  zombies: [{as: hulk, kind: brute, personality: loyal}, {as: bob, kind: shambler, personality: loyal}]
commands:
  - equip: {zombie: hulk, item: full-plate}
  - equip: {zombie: hulk, item: golden-armor-skin}
  - equip: {zombie: hulk, item: pumpkin-head-skin}
  - expect: {rejected: slot-taken}
  - equip: {zombie: bob, item: dragonbone-armor}
  - equip: {zombie: bob, item: flame-brand}
  - expect: {zombies.hulk: {defence: 90, health: 405, speed: 0.63}, zombies.bob: {defence: 11.25, health: 130, attack: 16, traits.flames: 1}}
