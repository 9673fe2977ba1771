- {id: regeneration, description: Regains health quickly all through a battle., boost: {regeneration: 5%}}
- {id: fury, description: Hits harder as it loses health., boost: {fury: 10%}}
- {id: keen, description: Lands critical hits more often., boost: {critical: 10%}}
- id: explosive
  description: Bursts when it falls, hurting everyone near. If a foe close by is Poisoned, it spreads toxin too.
  powers:
    - {on: death, to: foes, radius: 5, needs: poisoned, do: [hurt: {toxic: 200%}]}
    - {on: death, to: everyone, radius: 3, do: [wrack: {explosive: 80}, shove: 2]}
- id: thunderclap
  description: Every so often, stuns the foes at close quarters.
  powers:
    - {on: {every: 8}, within: 1.5, to: foes, radius: 1.5, do: [inflict: stunned]}
- id: toxic-cloud
  description: Poisons the foes who come near it.
  powers:
    - {on: {every: 4}, within: 2, to: foes, radius: 2, do: [inflict: poisoned]}
- id: pack-leader
  description: Lesser zombies near it attack and defend better.
  powers:
    - {on: {every: 2}, within: 10, to: friends, radius: 4, only: lesser, do: [inflict: led]}
- id: raise-dead
  description: Once in a battle, puts a fallen friend back on its feet.
  powers:
    - {on: {every: 3600}, to: itself, do: [revive: 50%]}
- id: second-wind
  description: Gets up again the first time that it falls, though far from whole.
  powers:
    - {on: death, to: itself, do: [revive: 30%]}
- id: lichdom
  description: Has a chance of rising again when it falls.
  powers:
    - {on: death, to: itself, chance: 15%, do: [revive: 50%]}
- {id: fortitude, description: Takes less damage from ranged attacks and traps., boost: {takenFromAfar: -4%}}
- {id: holy-ward, description: Is spared some of any holy damage., resists: {holy: 50%}}
- id: cowardice
  description: Flees when it is close to death.
  powers:
    - {on: {every: 5}, below: 25%, to: itself, do: [inflict: terrified]}
