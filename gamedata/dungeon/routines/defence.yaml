- id: garrison
  description: A Barracks of Orcs with a door to the Altar, so that they are counted into a fight there.
  priorities:
    - use: ransom
    - use: pay-ransom
    - use: issue-legendary-weapons
    - use: issue-fine-weapons
    - use: issue-weapons
    - {repair: {is: [altar, barracks], damage: {atLeast: 50}}, save: true}
    - {upgrade: {to: greater-monument}, save: true}
    - {build: {kind: barracks, beside: altar}, save: true}
    - door: {from: {is: barracks}, to: {is: altar}}
    - {staff: {rooms: barracks, with: [orc], each: 3}, save: true}
    - {staff: {rooms: barracks, with: [orc], scared: true}, if: {day: {atLeast: 45}}}
    - {upgrade: {to: armory}, if: {day: {atLeast: 55}}}
    - {upgrade: {to: war-room}, if: {day: {atLeast: 65}}}
    - {install: {feature: watchtower, in: {is: altar}}, if: {day: {atLeast: 75}}}
- id: reserves
  description: Drill, fine weapons and a second Barracks, for a long game in which the invaders outgrow the first.
  priorities:
    - build: {kind: barracks, upTo: 2, beside: barracks}
    - door: {from: {is: barracks}, to: {is: barracks}}
    - build: {kind: training-grounds, beside: barracks}
    - upgrade: {to: advanced-barracks}
    - upgrade: {to: expansion, in: {is: barracks}}
    - build: {kind: dark-forge, beside: crystal-mine}
    - {staff: {rooms: dark-forge, with: [kobold], each: 1, scared: true}}
    - upgrade: {to: hellfire-furnace}
    - {craft: {recipe: weapons}, if: {stock: {fine-weapons: {below: 1}}, some: {rooms: dungeon, is: hellfire-furnace}}}
- id: militia
  description: Plenty of Orcs and nothing to help them, for a game that ends before the invaders grow strong.
  priorities:
    - use: ransom
    - staff: {rooms: barracks, with: [orc]}
    - {upgrade: {to: greater-monument}, save: true}
    - {build: {kind: barracks}, save: true}
    - door: {from: {is: barracks}, to: {is: altar}}
    - {upgrade: {to: expansion, in: {is: barracks}}, if: {day: {atLeast: 70}}}
    - {build: {kind: barracks, upTo: 2}, if: {day: {atLeast: 70}}}
