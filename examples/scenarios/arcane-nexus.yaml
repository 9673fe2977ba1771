# The Arcane Nexus: a Ley Line Nexus with a Library, a Summoning Circle and an Alchemy Lab around it.
# It is 08:00 in the Season of Growth, and nothing is near enough to the Altar for its aura.
ruleset: dungeon
setup:
  quiet: true
  resources: {crystals: 500, food: 500, flux: 0, essence: 10, corruption: 20}
  floors: [[ley-line]]
  research: [void-studies]
  rooms:
    - {as: nexus, kind: ley-line-nexus, at: [14, 8], features: [arcane-crystals]}
    - {as: library, kind: shadow-library, at: [14, 5], features: [arcane-crystals]}
    - {as: circle, kind: summoning-circle, at: [17, 9], features: [arcane-crystals, void-gate]}
    - {as: lab, kind: alchemy-lab, at: [13, 9], features: [arcane-crystals]}
  hallways:
    - {from: altar, to: nexus}
    - {as: hall, from: altar, to: circle}
  doors:
    - [nexus, library]
    - [nexus, lab]
  inhabitants:
    - {as: lich, kind: lich, room: library}
    - {as: wraith, kind: wraith, room: nexus}
    - {as: eye, kind: beholder, room: circle}
commands:
  # The Wraith has -10% by day, 10% from the Lich and 15% from the crystals, and loses 20% to the Beholder's stare.
  # 10 x 0.95, and 1 from the crystals
  - expect: {inhabitants.wraith.efficiency: 0.95, rooms.nexus.rates.flux: 10.5}
  # The Lich has 40% as a scholar, and the same -10%, 10% and 15%. The Library has 1 for its neighbour and 40% from the Nexus.
  - expect: {inhabitants.lich.efficiency: 1.55, rooms.library.rates.research: 8.68}  # (3 + 1) x 1.55 x 1.4
  # The Beholder's Anti-Magic stops the crystals in its own room until it is switched off.
  - expect: {rates.flux: 12.5}
  - switch: {what: eye, rule: anti-magic, on: false}
  - expect: {rates.flux: 13.5}
  - wait: 10h
  - expect: {resources.flux: 135, resources.research: 86.8}
  # Twilight doubles Flux. The Wraith now has 25% in place of -10%.
  - expect: {rates.flux: 34}  # (10 x 1.3 + 4) x 2
  # Two summonings a day cost nothing: one from the Nexus next door, and one from the Void Gate.
  - use: {on: circle, rule: free-summon}
  - use: {on: circle, rule: open-the-gate}
  - expect: {population: 9, resources.flux: 135}
  - use: {on: circle, rule: free-summon}
  - expect: {rejected: cooling-down}
  # The Beholder works at 115% and the Circle at 1.4, with 20% more for dark magic at twilight: 120 / 1.932 minutes.
  - dismiss: goblin-1
  - craft: {in: circle, recipe: summon-familiar}
  - wait: 1h
  - expect: {population: 8}
  - wait: 3
  - expect: {population: 9}
