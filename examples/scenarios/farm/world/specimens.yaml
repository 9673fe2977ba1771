# The packs of the city and the spiders of the wasteland leave specimens, and research turns those into seeds.
ruleset: farm
setup:
  quiet: true
  cleared: true
  level: 25
  time: {day: 1, hour: 6}
  resources: {dark-coins: 2070, energy: 500}
  buildings: [{as: library, kind: research-library, at: [0, 10]}]
  zombies: [{kind: ancient-one, quality: iridium, count: 12, order: enlist, personality: loyal}]
commands:
  - research: {project: hound-strain, in: library}
  - expect: {rejected: cannot-afford}
  - travel: abandoned-city
  - siege: {target: feral-streets}
  - wait: 0
  - travel: toxic-wasteland
  - siege: {target: spider-nest}
  - wait: 0
  - expect: {resources: {hound-specimen: 1, spider-specimen: 1}}
  - return
  - research: {project: hound-strain, in: library}
  - wait: 30h
  - research: {project: spider-strain, in: library}
  - wait: 60h
  - buy: {item: hound-seed}
  - buy: {item: spider-seed}
  - expect: {resources: {hound-seed: 1, spider-seed: 1}}
