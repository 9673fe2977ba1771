# Three statuses change the 26 health, 4 Defense and 5 Speed of a Turncoat.
version: 2
ruleset: dungeon
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  inhabitants:
    - {as: ann, kind: turncoat, statuses: [lesser]}
    - {as: bob, kind: turncoat, statuses: [shielded]}
    - {as: cy, kind: turncoat, statuses: [stone-warrior]}
commands:
  - expect: {inhabitants.ann.combat.defense: 2, inhabitants.bob.combat.defense: 6}
  - expect: {inhabitants.cy.combat.health: 31.2, inhabitants.cy.combat.defense: 7, inhabitants.cy.combat.speed: 4}
