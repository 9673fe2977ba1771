- id: garrison
  description: A Barracks by the Altar before the first raid, whose defenders go out to meet the invaders.
  priorities:
    - rally: {is: defender}
    - {build: {kind: barracks, beside: altar}, save: true}
    - {staff: {rooms: barracks, with: [orc]}, if: {day: {atLeast: 25}}, save: true}
    - upgrade: {to: armory}
    - use: pay-ransom
    - use: ransom

- id: reserves
  description: A second Barracks, for a long game in which the invaders outgrow the first.
  priorities:
    - build: {kind: barracks, upTo: 2, beside: altar}
    - upgrade: {to: war-room}
