- id: timid
  powers:
    - {on: {every: 3}, below: 40%, chance: 30%, to: itself, do: [inflict: terrified]}
- {id: marksman, aim: weakest, gait: kite}
- {id: blessed, strikes: holy}
- {id: champion, aim: strongest, heavy: true, immune: fear}
- id: prayer
  powers:
    - {on: {every: 5}, within: 10, to: friends, radius: 4, do: [heal: 4%]}
- id: slash
  powers:
    - {on: hit, to: target, chance: 25%, do: [inflict: bleeding]}
- id: shield-bash
  heavy: true
  powers:
    - {on: {every: 10}, within: 1, to: target, do: [hurt: {physical: 50%}, shove: 1.5]}
- id: grenades
  powers:
    - {on: {every: 8}, within: 6, to: everyone, radius: 1.5, do: [hurt: {explosive: 200%}, shove: 1.5]}
- id: snares
  powers:
    - {on: {every: 15}, within: 5, to: itself, do: [summon: snare]}
- id: snaring
  powers:
    - {on: hit, to: target, do: [inflict: stunned]}
- id: mine
  strikes: explosive
  powers:
    - {on: hit, to: everyone, radius: 2, do: [hurt: {explosive: 100%}, shove: 2]}
- id: bone-calling
  powers:
    - {on: {every: 12}, within: 10, to: itself, do: [summon: skeleton]}
- id: blink
  powers:
    - {on: {every: 10}, within: 1, to: target, do: [leap: 5]}
- id: dread
  powers:
    - {on: {every: 10}, within: 4, to: foes, radius: 3, only: human, chance: 50%, do: [inflict: terrified]}
- id: cannonade
  strikes: explosive
  boost: {haste: -70%}
  powers:
    - {on: hit, to: everyone, radius: 1.5, do: [hurt: {explosive: 50%}, shove: 2]}
- id: scream
  powers:
    - {on: {every: 12}, within: 4, to: foes, radius: 1, do: [inflict: confused]}
- {id: molten, strikes: fire}

# A winch is housed against shots from outside the wall.
- id: opens-the-gate
  boost: {takenFromAfar: -90%}
  powers:
    - {on: death, to: friends, radius: 3.5, only: portcullis, crowd: 0, do: [wrack: {physical: 10000}]}
- id: lowers-the-bridge
  boost: {takenFromAfar: -90%}
  powers:
    - {on: death, to: friends, radius: 8, only: drawbridge, crowd: 0, do: [wrack: {physical: 10000}, disarm]}
- id: locks-the-traps
  powers:
    - {on: death, to: friends, radius: 5, crowd: 0, do: [disarm]}
