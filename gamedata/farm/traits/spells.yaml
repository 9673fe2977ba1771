- id: rallying-cry
  powers:
    - {on: cast, to: friends, radius: 100, do: [inflict: rallied]}
- id: shadow-bolt
  powers:
    - {on: cast, to: target, do: [hurt: {dark: 100%}]}
- id: hex
  powers:
    - {on: cast, to: foes, radius: 1, do: [inflict: hexed]}
- id: fear-curse
  powers:
    - {on: cast, to: foes, radius: 3, only: human, do: [inflict: terrified]}
- id: virus-bomb
  powers:
    - {on: cast, to: foes, radius: 3, do: [inflict: poisoned, inflict: weakened]}
- id: fire-bomb
  powers:
    - {on: cast, to: everyone, radius: 2, do: [hurt: {fire: 100%}, shove: 1]}
- id: plague-catapult
  powers:
    - {on: cast, to: foes, radius: 2, do: [hurt: {explosive: 100%}, inflict: infected, shove: 1.5]}
- id: bone-ritual
  powers:
    - {on: cast, to: itself, do: [summon: skeleton, summon: skeleton]}
- id: resurrection
  powers:
    - {on: cast, to: itself, do: [revive: 50%]}
- id: golem-calling
  powers:
    - {on: cast, to: itself, do: [summon: bone-golem]}
