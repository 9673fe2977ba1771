# Checks what the Mad Scientist offers.
ruleset: farm
setup:
  quiet: true
  cleared: true
  events: [mad-scientist]
  resources: {corpse-parts: 5}
commands:
  - use: {rule: bring-samples}
  - expect: {resources.mutagenic-gel: 1, milestones.strange-samples: true, quests.lab-plans.id: lab-plans}
