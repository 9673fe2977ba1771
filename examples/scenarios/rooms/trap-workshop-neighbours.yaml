# A Forge makes traps last, a Lab poisons them, and a Circle opens the magical ones.
ruleset: dungeon
setup:
  quiet: true
  resources: {food: 500, corruption: 5, trap-components: 1}
  rooms:
    - {as: shop, kind: trap-workshop, at: [14, 8]}
    - {as: forge, kind: dark-forge, at: [14, 6]}
    - {as: lab, kind: alchemy-lab, at: [14, 10]}
    - {as: circle, kind: summoning-circle, at: [16, 8]}
  hallways:
    - {from: altar, to: shop}
  doors:
    - [shop, forge]
    - [shop, lab]
    - [shop, circle]
  inhabitants:
    - {as: ann, kind: turncoat, room: shop}
commands:
  - craft: {in: shop, recipe: alarm-trap}
  - craft: {in: shop, recipe: blade-trap}
  - craft: {in: shop, recipe: summoning-glyph}
  - wait: 12h
  # Each has 20% more uses, where a fraction is the chance of one more: 6, 3.6 and 1.2.
  - expect:
      traps.alarm-trap.uses: 6
      traps.blade-trap.uses: {atLeast: 3, atMost: 4}
      traps.blade-trap.poisons: true
      traps.summoning-glyph.uses: {atLeast: 1, atMost: 2}
