- id: garrison
  description: A Barracks of Orcs with a door to the Altar, so that they are counted into a fight there.
  priorities:
    - use: ransom
    - use: pay-ransom
    - use: issue-weapons
    - {repair: {is: altar, damage: {atLeast: 50}}, save: true}
    - {upgrade: {to: greater-monument}, save: true}
    - {build: {kind: barracks, beside: altar}, save: true}
    - door: {from: {is: barracks}, to: {is: altar}}
    - {staff: {rooms: barracks, with: [orc], each: 3}, save: true}
    - {staff: {rooms: barracks, with: [orc], scared: true}, if: {day: {atLeast: 70}}}
    - {upgrade: {to: armory}, if: {day: {atLeast: 80}}}
