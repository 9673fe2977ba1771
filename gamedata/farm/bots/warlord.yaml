id: warlord
description: Grows the strongest zombies that it can pay for, and attacks whatever it outmatches.
priorities:
  - call: tutorial
  - call: cull
  - call: care
  - call: homestead
  - call: barracks
  - call: campaign
  - call: campaign
  - call: expeditions
  - call: seed-shop
  - call: fields
  - call: gathering
  - learn: [tactical-genius, enhanced-strains, rallying-cry]
  - {learn: [berserker-horde, fortitude, accelerated-growth, army-of-the-dead, lichdom], if: {level: {atLeast: 15}}}
  - {research: [improved-fertilizers, better-feed, intermediate-zombies, automatic-feeders, geared-mills], if: {stock: {dark-coins: {atLeast: 500}}}}
  - {research: [military, elite-zombies, grave-whispers, binding-sigils], if: {stock: {dark-coins: {atLeast: 3000}}}}
