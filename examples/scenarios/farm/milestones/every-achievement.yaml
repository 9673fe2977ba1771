# The last legendary zombie earns the last achievement, and with it the reward for them all.
ruleset: farm
setup:
  quiet: true
  cleared: true
  milestones: [
    groundskeeper, ten-plots, landowner, necropolis, decorator, architect, minefield, master-builder, every-kind, every-mutation,
    every-settlement, every-corner, every-friend, complete-collection, perfect-farm, ten-happy-days, little-community, not-today,
    ten-raids, trapmaster, thirty-quiet-days, the-undying, cemetery-explored, forest-explored, city-explored, wasteland-explored,
    tundra-explored, volcano-explored, ancient-crypt-found, military-bunker-found, research-lab-found, cathedral-ruins-found,
    royal-tomb-found, loremaster, ten-risen, fifty-risen, golden-horde, perfect-specimen, one-of-each, hundred-strong, first-freak,
    lab-coat, twenty-experiments, apex-predator, two-become-one, fused-of-every-tier, first-season, first-year, adept, master,
    dread-lord, the-whole-story, begun-again, scourge-of-villages, not-a-scratch, flawless-ten, thousand-slain, one-of-a-kind,
    bloodless-crown, full-muster, swift-conquest]
  plots: [{as: p, at: [0, 0], seed: giant-seed, ripe: true}]
  zombies: [{kind: zombie-king}, {kind: patchwork-titan}, {kind: ancient-one}, {kind: wight}, {kind: frost-lich}, {kind: royal-zombie}]
commands:
  - expect: {milestones.every-achievement: false}
  - harvest: p
  - expect: {milestones: {living-legends: true, every-achievement: true}, resources: {soul-essence: 65, trophy: 2}}
