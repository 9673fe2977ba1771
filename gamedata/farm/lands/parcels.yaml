# Twelve parcels take the farm from 40 x 40 to 80 x 80.
- id: parcel-1
  description: The first land past the Bone Fields, with ruins to salvage and room for the horde.
  areas: [{at: [40, 0], size: [20, 20]}]
  requires: {level: {atLeast: 24}, owns: bone-fields}
  cost: {dark-coins: 5000}
  debris: {ruin: 10, ruined-house: 1, skull-pile: 20}
  rules:
    - {id: room, modify: {horde: 1}}
- id: parcel-2
  description: A weedy stand of Gnarled Oaks, with Dark Wood for whoever clears it.
  areas: [{at: [40, 20], size: [20, 20]}]
  requires: {level: {atLeast: 26}, owns: parcel-1}
  cost: {dark-coins: 6000}
  debris: {gnarled-oak: 10, grave-weeds: 20}
  rules:
    - {id: room, modify: {horde: 1}}
- id: parcel-3
  description: An old burial ground, whose Tombstones make good Stone.
  areas: [{at: [0, 40], size: [20, 20]}]
  requires: {level: {atLeast: 28}, owns: parcel-2}
  cost: {dark-coins: 7000}
  debris: {dead-tree: 20, tombstone: 15}
  rules:
    - {id: room, modify: {horde: 1}}
- id: parcel-4
  description: What is left of a hamlet, with a house still worth restoring.
  areas: [{at: [20, 40], size: [20, 20]}]
  requires: {level: {atLeast: 30}, owns: parcel-3}
  cost: {dark-coins: 8000}
  debris: {ruin: 10, ruined-house: 1, skull-pile: 20}
  rules:
    - {id: room, modify: {horde: 1}}
- id: parcel-5
  description: Oaks and Grave Weeds have had this corner to themselves until now.
  areas: [{at: [40, 40], size: [20, 20]}]
  requires: {level: {atLeast: 32}, owns: parcel-4}
  cost: {dark-coins: 9000}
  debris: {gnarled-oak: 10, grave-weeds: 20}
  rules:
    - {id: room, modify: {horde: 1}}
- id: parcel-6
  description: Dead Trees and Tombstones, which is to say timber and Stone.
  areas: [{at: [60, 0], size: [20, 20]}]
  requires: {level: {atLeast: 34}, owns: parcel-5}
  cost: {dark-coins: 10000}
  debris: {dead-tree: 20, tombstone: 15}
  rules:
    - {id: room, modify: {horde: 1}}
- id: parcel-7
  description: Broken walls and Skull Piles, left by neighbours who no longer need the space.
  areas: [{at: [60, 20], size: [20, 20]}]
  requires: {level: {atLeast: 36}, owns: parcel-6}
  cost: {dark-coins: 11000}
  debris: {ruin: 10, ruined-house: 1, skull-pile: 20}
  rules:
    - {id: room, modify: {horde: 1}}
- id: parcel-8
  description: An overgrown wood that clears to Straw, Herbs and Dark Wood.
  areas: [{at: [60, 40], size: [20, 20]}]
  requires: {level: {atLeast: 38}, owns: parcel-7}
  cost: {dark-coins: 12000}
  debris: {gnarled-oak: 10, grave-weeds: 20}
  rules:
    - {id: room, modify: {horde: 1}}
- id: parcel-9
  description: A churchyard without a church, and a little more room for the horde.
  areas: [{at: [0, 60], size: [20, 20]}]
  requires: {level: {atLeast: 40}, owns: parcel-8}
  cost: {dark-coins: 13000}
  debris: {dead-tree: 20, tombstone: 15}
  rules:
    - {id: room, modify: {horde: 1}}
- id: parcel-10
  description: A fallen farmstead, good for scrap and Bones.
  areas: [{at: [20, 60], size: [20, 20]}]
  requires: {level: {atLeast: 42}, owns: parcel-9}
  cost: {dark-coins: 14000}
  debris: {ruin: 10, ruined-house: 1, skull-pile: 20}
  rules:
    - {id: room, modify: {horde: 1}}
- id: parcel-11
  description: The last of the Gnarled Oaks stand here, knee-deep in weeds.
  areas: [{at: [40, 60], size: [20, 20]}]
  requires: {level: {atLeast: 44}, owns: parcel-10}
  cost: {dark-coins: 15000}
  debris: {gnarled-oak: 10, grave-weeds: 20}
  rules:
    - {id: room, modify: {horde: 1}}
- id: parcel-12
  description: The final parcel, which you need before the Wasteland Expanse.
  areas: [{at: [60, 60], size: [20, 20]}]
  requires: {level: {atLeast: 46}, owns: parcel-11}
  cost: {dark-coins: 16000}
  debris: {dead-tree: 20, tombstone: 15}
  rules:
    - {id: room, modify: {horde: 1}}
