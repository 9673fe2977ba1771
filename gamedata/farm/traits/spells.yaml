- id: rallying-cry
  description: Spurs every friend on the field to move faster and hit harder.
  powers:
    - {on: cast, to: friends, radius: 100, do: [inflict: rallied]}
- id: shadow-bolt
  description: Strikes one foe with dark damage.
  powers:
    - {on: cast, to: target, do: [hurt: {dark: 100%}]}
- id: hex
  description: Leaves a tight knot of foes Hexed.
  powers:
    - {on: cast, to: foes, radius: 1, do: [inflict: hexed]}
- id: fear-curse
  description: Terrifies the humans around its mark.
  powers:
    - {on: cast, to: foes, radius: 3, only: human, do: [inflict: terrified]}
- id: virus-bomb
  description: Leaves the foes around its mark Poisoned and Weakened.
  powers:
    - {on: cast, to: foes, radius: 3, do: [inflict: poisoned, inflict: weakened]}
- id: fire-bomb
  description: Bursts in flame over friend and foe alike.
  powers:
    - {on: cast, to: everyone, radius: 2, do: [hurt: {fire: 100%}, shove: 1]}
- id: plague-catapult
  description: Blasts a group of foes back, and leaves them Infected.
  powers:
    - {on: cast, to: foes, radius: 2, do: [hurt: {explosive: 100%}, inflict: infected, shove: 1.5]}
- id: bone-ritual
  description: Brings Skeletons into the fight.
  powers:
    - {on: cast, to: itself, do: [summon: skeleton, summon: skeleton]}
- id: resurrection
  description: Raises a fallen friend with part of its health.
  powers:
    - {on: cast, to: itself, do: [revive: 50%]}
- id: golem-calling
  description: Brings a Bone Golem into the fight.
  powers:
    - {on: cast, to: itself, do: [summon: bone-golem]}
