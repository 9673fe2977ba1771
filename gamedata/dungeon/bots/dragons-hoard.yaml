id: dragons-hoard
description: Turns Mines over to Gold, builds a lair and a throne, and keeps a Dragon happy.
priorities:
  - call: garrison
  - call: basics
  - install: {feature: resource-converter, in: {is: crystal-mine}, upTo: 2}
  - switch: {rule: make-gold, to: on}
  - research: [improved-mining, royal-architecture, basic]
  - dig: 3
  - call: essence
  - build: {kind: treasure-vault, floors: {atLeast: 2}}
  - {install: {feature: dragons-hoard-core, in: {is: treasure-vault}}, save: true}
  - {build: {kind: throne-room, floors: {atLeast: 2}}, save: true}
  - {recruit: {kind: dragon}, save: true}
  - staff: {rooms: dragons-hoard-core, with: [dragon]}
  - upgrade: {to: reinforced-doors}
  - call: tidy
