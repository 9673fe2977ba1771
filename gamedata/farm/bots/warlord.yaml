id: warlord
description: Grows the strongest zombies that it can pay for, and attacks whatever it outmatches.
priorities:
  - call: tutorial
  - call: cull
  - call: care
  - call: homestead
  - call: defence
  - {call: barracks, if: {phase: night}}
  - call: seed-shop
  - call: fields
  # Zombies fight better at night.
  - {call: campaign, if: {phase: night}}
  - {call: journey, if: {not: {visiting: region}}}
  - {call: campaign, if: {visiting: region}}
  - {call: delve, if: {visiting: region}}
  - {use: gathering, if: {visiting: region}}
  - {call: dealings, if: {visiting: region}}
  - return: {}
  - call: gathering
  - learn: [tactical-genius, enhanced-strains, rallying-cry]
  - {learn: [berserker-horde, fortitude, accelerated-growth, army-of-the-dead, lichdom], if: {level: {atLeast: 15}}}
  - {learn: [fortification, scavenger, quick-deployment], if: {stock: {skill-points: {atLeast: 4}}}}
  - {research: [improved-fertilizers, better-feed, whetstones, intermediate-zombies, automatic-feeders, geared-mills, cooling], if: {stock: {dark-coins: {atLeast: 500}}}}
  - {research: [elite-zombies, grave-whispers, binding-sigils, advanced-tactics, drill-manuals], if: {stock: {dark-coins: {atLeast: 2500}}}}
