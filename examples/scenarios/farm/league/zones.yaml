# A guild that holds the forest or the highlands has a tithe from it, and gathers a fifth more there.
ruleset: farm
setup:
  quiet: true
  cleared: true
  level: 30
  events: [guild-forest, guild-highlands]
  resources: {axe: 1, pickaxe: 1}
commands:
  - wait: 16h
  - expect: {resources: {dark-wood: 1, herbs: 4, iron-scraps: 3, stone: 10}}
  - travel: haunted-forest
  - use: {rule: pick-mushrooms}
  - expect: {resources.mushrooms: 5.2}   # 4, with 20% for the zone and 10% from level 20
  - travel: frozen-tundra
  - use: {rule: cut-the-ice}
