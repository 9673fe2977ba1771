- id: swarm
  powers:
    - {on: {every: 2}, within: 3, to: friends, radius: 1, only: shambler, do: [inflict: swarming]}
- {id: flanker, gait: flank, hunts: ranged, boost: {critical: 10%}}
- {id: heavy, heavy: true}
- id: charge
  hunts: wall
  boost: {siege: 100%}
  powers:
    - {on: {every: 8}, within: 4, to: foes, radius: 0.5, do: [charge, hurt: {physical: 150%}, shove: 2]}
- id: roar
  powers:
    - {on: {every: 15}, within: 8, to: friends, radius: 8, do: [inflict: roused]}
- {id: acid, strikes: toxic, gait: kite, aim: softest}
- id: sorcery
  strikes: dark
  gait: kite
  hunts: caster
  powers:
    - {on: {every: 8}, within: 7, to: foes, radius: 1.5, crowd: 2, do: [hurt: {dark: 60%}]}
    - {on: {every: 10}, within: 10, to: friends, radius: 6, do: [inflict: warded]}
    - {on: {every: 4}, to: friends, radius: 8, only: skeletal, do: [inflict: empowered]}
- id: pounce
  hunts: [ranged, winch]
  powers:
    - {on: {every: 30}, within: 2, to: target, do: [leap: 3]}
- id: infection
  powers:
    - {on: hit, to: target, only: human, chance: 50%, do: [inflict: infected]}
- id: club
  powers:
    - {on: hit, to: target, chance: 25%, do: [inflict: stunned, shove: 1]}
- id: chill
  immune: frozen
  powers:
    - {on: hit, to: target, do: [inflict: frozen]}
- id: flames
  strikes: fire
  immune: burning
  resists: {fire: 50%}
  powers:
    - {on: hit, to: foes, radius: 1, crowd: 2, do: [hurt: {fire: 25%}]}
- id: dark-mass
  resists: {holy: 50%}
  powers:
    - {on: {every: 4}, within: 10, to: friends, radius: 6, do: [heal: 4%]}
- {id: unshaken, immune: [stunned, fear]}
- {id: bloodless, immune: bleeding}
- {id: hardened, boost: {taken: -5%}}
- id: withering-gaze
  powers:
    - {on: hit, to: target, chance: 15%, do: [inflict: weakened]}
- {id: headstrong, gait: flank, aim: weakest}
- id: powder-keg
  powers:
    - {on: {every: 1}, within: 1, to: itself, do: [wrack: {explosive: 10000}]}
    - {on: death, to: everyone, radius: 3, do: [hurt: {explosive: 600%}, shove: 3]}
- id: webs
  powers:
    - {on: hit, to: target, chance: 50%, do: [inflict: webbed]}
- {id: farsighted, boost: {accuracy: 50%, critical: 5%}}
