# Something from each region, in order, earns the Patchwork Titan.
ruleset: farm
setup:
  quiet: true
  cleared: true
  events: [mad-scientist]
  milestones: [lab-plans]
  resources: {corpse-dust: 4, mushrooms: 8, electronics: 5, irradiated-metal: 5, ancient-relic: 2, fire-essence: 3}
commands:
  - use: {rule: deliver-mushrooms}
  - expect: {rejected: locked}
  - use: {rule: deliver-corpse-dust}
  - use: {rule: deliver-mushrooms}
  - use: {rule: deliver-electronics}
  - use: {rule: deliver-irradiated-metal}
  - use: {rule: deliver-ancient-relic}
  - use: {rule: deliver-fire-essence}
  - use: {rule: wake-the-titan}
  - expect: {zombies.0.kind: patchwork-titan, resources.experience: 600}
  - use: {rule: wake-the-titan}
  - expect: {rejected: cannot-afford}
