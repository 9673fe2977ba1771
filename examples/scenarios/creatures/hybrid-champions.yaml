# Checks the stats of the fighting hybrids, and then a fight that involves them all.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 500, corruption: 20, essence: 10, gold: 500}
  invasion: {kind: raid, entry: surface-entrance, party: [primordial-titan, primordial-titan], in: 1h}
  rooms:
    - {as: beds, kind: barracks, at: [14, 8], upgrades: [bunks, expansion]}
  hallways:
    - {as: beds-way, from: altar, to: beds}
  inhabitants:
    - {as: knight, kind: death-knight}
    - {as: golem, kind: bone-golem}
    - {as: fiend, kind: lesser-demon}
    - {as: skull, kind: demilich}
    - {as: grim, kind: corrupted-gargoyle}
    - {as: brute, kind: uruk}
    - {as: seer, kind: orc-shaman}
    - {as: lava, kind: magma-elemental}
    - {as: beast, kind: chimera}
    - {as: paragon, kind: perfect-creature}
commands:
  # 25 x 1.25 x 2; 12 x 1.25; 3 x 1.25 + 3
  - expect:
      inhabitants.knight.combat.health: 62.5
      inhabitants.knight.combat.attack: 15
      inhabitants.knight.combat.defense: 6.75
  - expect:
      inhabitants.golem.combat.health: 50
      inhabitants.golem.combat.attack: 10.25
      inhabitants.golem.combat.speed: 3
      inhabitants.fiend.combat.health: 25
      inhabitants.fiend.combat.attack: 10
  # 15 x 1.25 + 5; 8 x 1.25 + 4; 10 x 1.25 + 2
  - expect:
      inhabitants.skull.combat.attack: 23.75
      inhabitants.grim.combat.attack: 14
      inhabitants.brute.combat.attack: 14.5
  - assign: {who: knight, to: beds}
  - assign: {who: golem, to: beds}
  - assign: {who: fiend, to: beds}
  - assign: {who: skull, to: beds}
  - assign: {who: grim, to: beds}
  - assign: {who: brute, to: beds}
  - assign: {who: seer, to: beds}
  - assign: {who: lava, to: beds}
  - assign: {who: beast, to: beds}
  - assign: {who: paragon, to: beds}
  - wait: 3h
