# A hybrid has its best parent's stats x 1.25, and then its own speciality.
version: 2
ruleset: dungeon
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  inhabitants:
    - {as: golem, kind: bone-golem}
    - {as: grim, kind: corrupted-gargoyle}
    - {as: skull, kind: demilich}
    - {as: fort, kind: living-fortress}
    - {as: fiend, kind: lesser-demon}
commands:
  # A Gargoyle's 60 x 1.25 x 2; its 7 x 1.25 + 5 + 3 in stone form
  - expect: {inhabitants.fort.combat.health: 150, inhabitants.fort.combat.defense: 16.75}
  - expect: {inhabitants.golem.combat.defense: 6.75}  # 3 x 1.25 + 3
  - expect: {inhabitants.grim.combat.defense: 9.75}  # 7 x 1.25 - 2 + 3 in stone form
  # 50 x 1.25 x 0.75; a Wraith's 8 x 1.25 + 2
  - expect:
      inhabitants.skull.combat.health: 46.875
      inhabitants.skull.combat.speed: 12
  - expect: {inhabitants.fiend.combat.defense: 2}  # an Imp has none
