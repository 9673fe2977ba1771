- id: timid
  description: May lose its nerve and run once it is badly hurt.
  powers:
    - {on: {every: 3}, below: 40%, chance: 30%, to: itself, do: [inflict: terrified]}
- {id: marksman, description: "Keeps its distance, and picks off the weakest foe in range.", aim: weakest, gait: kite}
- {id: blessed, description: "Deals holy damage, which the dead feel keenly.", strikes: holy}
- {id: champion, description: "Seeks out the strongest foe, knows no fear, and can't be knocked back.", aim: strongest, heavy: true, immune: fear}
- id: prayer
  description: Heals the friends around it as the fight goes on.
  powers:
    - {on: {every: 5}, within: 10, to: friends, radius: 4, do: [heal: 4%]}
- id: slash
  description: Its blows may leave the victim Bleeding.
  powers:
    - {on: hit, to: target, chance: 25%, do: [inflict: bleeding]}
- id: shield-bash
  description: Stands firm, and now and then knocks a foe back with its shield.
  heavy: true
  powers:
    - {on: {every: 10}, within: 1, to: target, do: [hurt: {physical: 50%}, shove: 1.5]}
- id: grenades
  description: Lobs explosives that hurt and scatter everyone near where they land.
  powers:
    - {on: {every: 8}, within: 6, to: everyone, radius: 1.5, do: [hurt: {explosive: 200%}, shove: 1.5]}
- id: snares
  description: Sets Snares as the enemy draws near.
  powers:
    - {on: {every: 15}, within: 5, to: itself, do: [summon: snare]}
- id: snaring
  description: Stuns whoever it catches.
  powers:
    - {on: hit, to: target, do: [inflict: stunned]}
- id: mine
  description: Explodes on contact, hurting and throwing back everyone nearby.
  strikes: explosive
  powers:
    - {on: hit, to: everyone, radius: 2, do: [hurt: {explosive: 100%}, shove: 2]}
- id: bone-calling
  description: Keeps summoning Skeletons to its side.
  powers:
    - {on: {every: 12}, within: 10, to: itself, do: [summon: skeleton]}
- id: blink
  description: Vanishes from close combat, and reappears well behind its foe.
  powers:
    - {on: {every: 10}, within: 1, to: target, do: [leap: 5]}
- id: dread
  description: Humans who come near may turn and run.
  powers:
    - {on: {every: 10}, within: 4, to: foes, radius: 3, only: human, chance: 50%, do: [inflict: terrified]}
- id: cannonade
  description: Fires slowly, but each shot bursts and scatters everyone near its mark.
  strikes: explosive
  boost: {haste: -70%}
  powers:
    - {on: hit, to: everyone, radius: 1.5, do: [hurt: {explosive: 50%}, shove: 2]}
- id: scream
  description: Its shriek leaves nearby foes Confused.
  powers:
    - {on: {every: 12}, within: 4, to: foes, radius: 1, do: [inflict: confused]}
- {id: molten, description: Deals fire damage to whatever it touches., strikes: fire}

# A winch is housed against shots from outside the wall.
- id: opens-the-gate
  description: Break it to open the Portcullis. Shots from afar barely scratch it.
  boost: {takenFromAfar: -90%}
  powers:
    - {on: death, to: friends, radius: 3.5, only: portcullis, crowd: 0, do: [wrack: {physical: 10000}]}
- id: lowers-the-bridge
  description: Shielded against shots, but once it is broken the Drawbridge comes down.
  boost: {takenFromAfar: -90%}
  powers:
    - {on: death, to: friends, radius: 8, only: drawbridge, crowd: 0, do: [wrack: {physical: 10000}, disarm]}
- id: locks-the-traps
  description: Breaking it disarms the traps nearby.
  powers:
    - {on: death, to: friends, radius: 5, crowd: 0, do: [disarm]}
