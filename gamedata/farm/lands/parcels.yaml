# Twelve parcels take the farm from 40 x 40 to 80 x 80.
- id: parcel-1
  areas: [{at: [40, 0], size: [20, 20]}]
  requires: {level: {atLeast: 24}, owns: bone-fields}
  cost: {dark-coins: 5000}
  debris: {ruin: 10, ruined-house: 1, skull-pile: 20}
  rules:
    - {id: room, modify: {horde: 1}}
- id: parcel-2
  areas: [{at: [40, 20], size: [20, 20]}]
  requires: {level: {atLeast: 26}, owns: parcel-1}
  cost: {dark-coins: 6000}
  debris: {gnarled-oak: 10, grave-weeds: 20}
  rules:
    - {id: room, modify: {horde: 1}}
- id: parcel-3
  areas: [{at: [0, 40], size: [20, 20]}]
  requires: {level: {atLeast: 28}, owns: parcel-2}
  cost: {dark-coins: 7000}
  debris: {dead-tree: 20, tombstone: 15}
  rules:
    - {id: room, modify: {horde: 1}}
- id: parcel-4
  areas: [{at: [20, 40], size: [20, 20]}]
  requires: {level: {atLeast: 30}, owns: parcel-3}
  cost: {dark-coins: 8000}
  debris: {ruin: 10, ruined-house: 1, skull-pile: 20}
  rules:
    - {id: room, modify: {horde: 1}}
- id: parcel-5
  areas: [{at: [40, 40], size: [20, 20]}]
  requires: {level: {atLeast: 32}, owns: parcel-4}
  cost: {dark-coins: 9000}
  debris: {gnarled-oak: 10, grave-weeds: 20}
  rules:
    - {id: room, modify: {horde: 1}}
- id: parcel-6
  areas: [{at: [60, 0], size: [20, 20]}]
  requires: {level: {atLeast: 34}, owns: parcel-5}
  cost: {dark-coins: 10000}
  debris: {dead-tree: 20, tombstone: 15}
  rules:
    - {id: room, modify: {horde: 1}}
- id: parcel-7
  areas: [{at: [60, 20], size: [20, 20]}]
  requires: {level: {atLeast: 36}, owns: parcel-6}
  cost: {dark-coins: 11000}
  debris: {ruin: 10, ruined-house: 1, skull-pile: 20}
  rules:
    - {id: room, modify: {horde: 1}}
- id: parcel-8
  areas: [{at: [60, 40], size: [20, 20]}]
  requires: {level: {atLeast: 38}, owns: parcel-7}
  cost: {dark-coins: 12000}
  debris: {gnarled-oak: 10, grave-weeds: 20}
  rules:
    - {id: room, modify: {horde: 1}}
- id: parcel-9
  areas: [{at: [0, 60], size: [20, 20]}]
  requires: {level: {atLeast: 40}, owns: parcel-8}
  cost: {dark-coins: 13000}
  debris: {dead-tree: 20, tombstone: 15}
  rules:
    - {id: room, modify: {horde: 1}}
- id: parcel-10
  areas: [{at: [20, 60], size: [20, 20]}]
  requires: {level: {atLeast: 42}, owns: parcel-9}
  cost: {dark-coins: 14000}
  debris: {ruin: 10, ruined-house: 1, skull-pile: 20}
  rules:
    - {id: room, modify: {horde: 1}}
- id: parcel-11
  areas: [{at: [40, 60], size: [20, 20]}]
  requires: {level: {atLeast: 44}, owns: parcel-10}
  cost: {dark-coins: 15000}
  debris: {gnarled-oak: 10, grave-weeds: 20}
  rules:
    - {id: room, modify: {horde: 1}}
- id: parcel-12
  areas: [{at: [60, 60], size: [20, 20]}]
  requires: {level: {atLeast: 46}, owns: parcel-11}
  cost: {dark-coins: 16000}
  debris: {dead-tree: 20, tombstone: 15}
  rules:
    - {id: room, modify: {horde: 1}}
