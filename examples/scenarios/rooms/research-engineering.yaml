# Checks the projects of the engineering branch of research.
ruleset: dungeon
setup:
  quiet: true
  resources: {crystals: 500, food: 500, corruption: 3}
  research: [advanced-traps, golem-construction, mechanical-automation, defensive-architecture]
  invasion: {kind: raid, entry: surface-entrance, party: [paladin], in: 4h}
  rooms:
    - {as: shop, kind: trap-workshop, at: [14, 8]}
    - {as: forge, kind: dark-forge, at: [6, 8]}
  hallways:
    - {from: altar, to: shop}
  doors:
    - [forge, altar]
  inhabitants:
    - {as: ann, kind: turncoat, room: shop}
commands:
  - use: {rule: construct-golem}
  - expect:
      inhabitants.born-stone-elemental-1.kind: stone-elemental
      resources.crystals: 380
      inhabitants.ann.combat.defense: 6
  - craft: {in: shop, recipe: fear-glyph}
  - wait: 192  # 240 / 1.25
  - expect: {traps.fear-glyph.uses: 3}  # 2 x 1.5
  - wait: 1h
