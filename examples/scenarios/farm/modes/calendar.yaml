# The festivals and modes of a year come on their days.
ruleset: farm
seed: 1
setup:
  cleared: true
  level: 15
  milestones: [bone-trade]
commands:
  - wait: 9d
  - expect: {omens.zombie-egg-hunt.left: 2d 22h, ground.zombie-egg.count: 4}
  - wait: 12d
  - expect: {omens.midsummer.left: 2d 22h}
  - wait: 4d
  - expect: {omens: {horde-invasion.left: 3d 22h, zombie-rush.left: 1d 22h}}
  - wait: 9d
  - expect: {omens.mutation-mayhem.left: 2d 22h}
  - wait: 7d
  - expect: {omens.halloween.left: 3d 22h}
  - wait: 13d
  - expect: {omens.dark-yule.left: 4d 22h}
