- {id: regeneration, boost: {regeneration: 5%}}
- {id: fury, boost: {fury: 10%}}
- {id: keen, boost: {critical: 10%}}
- id: explosive
  powers:
    - {on: death, to: foes, radius: 5, needs: poisoned, do: [hurt: {toxic: 200%}]}
    - {on: death, to: everyone, radius: 3, do: [wrack: {explosive: 80}, shove: 2]}
- id: thunderclap
  powers:
    - {on: {every: 8}, within: 1.5, to: foes, radius: 1.5, do: [inflict: stunned]}
- id: toxic-cloud
  powers:
    - {on: {every: 4}, within: 2, to: foes, radius: 2, do: [inflict: poisoned]}
- id: pack-leader
  powers:
    - {on: {every: 2}, within: 10, to: friends, radius: 4, only: lesser, do: [inflict: led]}
- id: raise-dead
  powers:
    - {on: {every: 3600}, to: itself, do: [revive: 50%]}
- id: second-wind
  powers:
    - {on: death, to: itself, do: [revive: 30%]}
- id: lichdom
  powers:
    - {on: death, to: itself, chance: 15%, do: [revive: 50%]}
- {id: fortitude, boost: {takenFromAfar: -4%}}
- {id: holy-ward, resists: {holy: 50%}}
- id: cowardice
  powers:
    - {on: {every: 5}, below: 25%, to: itself, do: [inflict: terrified]}
