- id: cursed-core
  description: The patch of dead trees and old graves where your farm begins.
  areas: [{at: [0, 0], size: [20, 20]}]
  debris: {dead-tree: 12, skull-pile: 10, tombstone: 10, grave-weeds: 8}
- id: haunted-grove
  description: A dead wood next door, with timber to clear and room for more zombies.
  areas: [{at: [20, 0], size: [10, 20]}]
  requires: {level: {atLeast: 5}}
  cost: {dark-coins: 500, rotten-wood: 50}
  debris: {dead-tree: 30, gnarled-oak: 12}
  rules:
    - {id: room, modify: {horde: 2}}
- id: bog-of-decay
  name: Bog of Decay
  description: Slow going underfoot, but crops here stay wet longer and mutate more often.
  areas: [{at: [0, 20], size: [30, 10]}]
  requires: {level: {atLeast: 10}, owns: haunted-grove, reached: drain-the-swamp}
  cost: {dark-coins: 1000, rotten-wood: 100}
  debris: {tar-pit: 12, mutagen-pool: 10, grave-weeds: 20}
  pace: -30%
  rules:
    - {id: room, modify: {horde: 2}}
    - {id: marsh, modify: {moisture: 100%, mutation: 5%}}
- id: abandoned-village
  description: Ruins to salvage and houses to restore. Now and then a Shambler wanders home.
  areas: [{at: [30, 0], size: [10, 30]}]
  requires: {level: {atLeast: 15}, owns: bog-of-decay, conquered: village}
  cost: {dark-coins: 2000, stone: 100}
  debris: {ruin: 25, ruined-house: 4, corpse: 2}
  rules:
    - {id: room, modify: {horde: 2}}
    - {id: stragglers, on: {every: 10d}, do: [raise: shambler]}
- id: bone-fields
  description: Open ground that yields Bones. Crops grow slowly here, but come up tougher.
  areas: [{at: [0, 30], size: [40, 10]}]
  requires: {level: {atLeast: 20}, owns: abandoned-village}
  cost: {dark-coins: 4000, rotten-wood: 200}
  debris: {skull-pile: 50}
  rules:
    - {id: room, modify: {horde: 2, yields: {bones: 0.5/h}}}
    - {id: harsh-soil, multiply: {growth: 0.8}}
    - {id: open-ground, modify: {alert: 4}}
    - {id: hardens, on: {after: harvest}, do: [status: bone-hardened]}
- id: wasteland-expanse
  description: The farm's last and widest border, strewn with wrecks and seeping Radioactive Waste.
  areas: [{at: [80, 0], size: [20, 100]}, {at: [0, 80], size: [80, 20]}]
  requires: {level: {atLeast: 50}, owns: parcel-12, conquered: capital-city}
  cost: {dark-coins: 50000, necrostone: 20}
  debris: {wreck: 40, mutagen-pool: 20}
  rules:
    - {id: room, modify: {horde: 5, yields: {radioactive-waste: 3/d}}}
