# The far regions take the necromancer's health, and a night's sleep gives it back.
ruleset: farm
setup:
  quiet: true
  cleared: true
  level: 40
  time: {day: 1, hour: 6}
  resources: {energy: 1000, vitality: 180, crowbar: 1, pickaxe: 1, iron-bucket: 1, iron-shovel: 1, gas-mask: 1}
commands:
  - travel: abandoned-city
  - use: {rule: gut-the-exchange}
  - travel: toxic-wasteland
  - use: {rule: pry-up-hot-metal}
  - expect: {resources: {vitality: 140, electronics: 3.3, irradiated-metal: 3.3}}   # 10 to arrive, 10 and 20 to gather; the mask keeps the fumes out
  - sleep
  - expect: {resources.vitality: 180}   # 100, and 2 a level
  - travel: frozen-tundra
  - use: {rule: siphon-the-machines}
  - use: {rule: thaw-out-a-relic}
  - sleep
  - travel: volcano-lair
  - use: {rule: unearth-dragon-bones}
  - use: {rule: skim-the-lava}
  - expect: {resources: {vitality: 85, oil: 3.3, ancient-relic: 1.1, dragon-bones: 2.2, fire-essence: 1.1}}   # 180 - 40 - 15 - 40
