- id: swarm
  description: Spurs the Shamblers beside it to attack faster.
  powers:
    - {on: {every: 2}, within: 3, to: friends, radius: 1, only: shambler, do: [inflict: swarming]}
- id: flanker
  description: Slips past the front line to hunt those who shoot, and lands more critical hits.
  gait: flank
  hunts: ranged
  boost: {critical: 10%}
- {id: heavy, description: "Can't be knocked back, and lets no flanker past.", heavy: true}
- id: charge
  description: Rushes in and knocks foes back, and is especially hard on walls.
  hunts: wall
  boost: {siege: 100%}
  powers:
    - {on: {every: 8}, within: 4, to: foes, radius: 0.5, do: [charge, hurt: {physical: 150%}, shove: 2]}
- id: roar
  description: Rouses the friends around it to move and attack faster.
  powers:
    - {on: {every: 15}, within: 8, to: friends, radius: 8, do: [inflict: roused]}
- {id: acid, description: "Deals toxic damage to the least armoured foe, from a distance if it can.", strikes: toxic, gait: kite, aim: softest}
- id: sorcery
  description: Hurls dark magic, at casters first. It also wards friends and empowers skeletons.
  strikes: dark
  gait: kite
  hunts: caster
  powers:
    - {on: {every: 8}, within: 7, to: foes, radius: 1.5, crowd: 2, do: [hurt: {dark: 60%}]}
    - {on: {every: 10}, within: 10, to: friends, radius: 6, do: [inflict: warded]}
    - {on: {every: 4}, to: friends, radius: 8, only: skeletal, do: [inflict: empowered]}
- id: pounce
  description: Leaps over whatever is in its way, to get at archers and winches.
  hunts: [ranged, winch]
  powers:
    - {on: {every: 30}, within: 2, to: target, do: [leap: 3]}
- id: infection
  description: Its blows may leave a human Infected.
  powers:
    - {on: hit, to: target, only: human, chance: 50%, do: [inflict: infected]}
- id: club
  description: Its blows may stun a foe and knock it back.
  powers:
    - {on: hit, to: target, chance: 25%, do: [inflict: stunned, shove: 1]}
- id: chill
  description: Freezes whatever it hits, and can't be Frozen itself.
  immune: frozen
  powers:
    - {on: hit, to: target, do: [inflict: frozen]}
- id: flames
  description: Strikes with fire that splashes through a crowd, and resists fire itself.
  strikes: fire
  immune: burning
  resists: {fire: 50%}
  powers:
    - {on: hit, to: foes, radius: 1, crowd: 2, do: [hurt: {fire: 25%}]}
- id: dark-mass
  description: Heals the friends around it, and resists holy damage.
  resists: {holy: 50%}
  powers:
    - {on: {every: 4}, within: 10, to: friends, radius: 6, do: [heal: 4%]}
- {id: unshaken, description: Can't be stunned or frightened., immune: [stunned, fear]}
- {id: bloodless, description: "Has no blood to lose, so it never bleeds.", immune: bleeding}
- {id: hardened, description: Takes a little less damage from everything., boost: {taken: -5%}}
- id: withering-gaze
  description: Those that it hits may be left Weakened.
  powers:
    - {on: hit, to: target, chance: 15%, do: [inflict: weakened]}
- {id: headstrong, description: "Breaks ranks, and picks on the weakest foe in reach.", gait: flank, aim: weakest}
- id: powder-keg
  description: Blows itself up on reaching a foe, along with everyone nearby.
  powers:
    - {on: {every: 1}, within: 1, to: itself, do: [wrack: {explosive: 10000}]}
    - {on: death, to: everyone, radius: 3, do: [hurt: {explosive: 600%}, shove: 3]}
- id: webs
  description: Its hits may leave the victim Webbed.
  powers:
    - {on: hit, to: target, chance: 50%, do: [inflict: webbed]}
- {id: farsighted, description: "Aims better from afar, and lands a few more critical hits.", boost: {accuracy: 50%, critical: 5%}}
