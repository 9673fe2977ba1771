- {id: second-wave, to: {if: {level: {atLeast: 10}}}, modify: {waves: 1}}
- {id: third-wave, to: {if: {level: {atLeast: 20}}}, modify: {waves: 1}}
- {id: night-fighting, to: {if: {phase: night}}, modify: {traits: {emboldened: 1}}}
- {id: lean-spring, while: {season: spring}, to: {is: villager}, modify: {unitHealth: -10%}}
- {id: long-days, while: {season: summer}, to: {is: region}, modify: {price: -50%}}
- {id: hardened-by-winter, while: {season: winter}, to: {is: human}, modify: {unitAttack: 10%}}

# What a battle leaves.
- {id: heavy-injury, on: {after: survive}, to: {if: {wounds: {atLeast: 75}}}, chance: 50%, do: [status: lost-limb]}
- {id: scars, on: {after: survive}, to: {if: {wounds: {atLeast: 50}}}, chance: 25%, do: [status: scarred]}
- {id: trauma, on: {after: survive}, to: {if: {wounds: {atLeast: 90}}}, chance: 10%, do: [status: cowardly]}
- {id: badly-hurt, on: {after: survive}, to: {if: {wounds: {atLeast: 50}}}, do: [cheer: -15]}
- {id: back-from-the-dark, on: {after: revive}, chance: 25%, do: [status: madness]}
- {id: a-grave, on: {after: fall}, do: [gain: {grave-marker: 1}]}
- {id: mourning, on: {after: lose}, while: {battle: {losses: {atLeast: 2}}}, do: [cheer: -10, status: aura-of-dread]}
- {id: triumph, on: {after: win}, do: [cheer: 2, cure: aura-of-dread]}
# Half the squad fell. This comes after `triumph`, and takes its cheer back.
- id: victory-at-a-price
  on: {after: win}
  while:
    battle: {losses: {atLeast: 2}}
    any:
      - {battle: {losses: {atLeast: 2}, squad: {atMost: 4}}}
      - {battle: {losses: {atLeast: 3}, squad: {atMost: 6}}}
      - {battle: {losses: {atLeast: 4}, squad: {atMost: 8}}}
      - {battle: {losses: {atLeast: 5}, squad: {atMost: 10}}}
      - {battle: {losses: {atLeast: 6}, squad: {atMost: 12}}}
      - {battle: {losses: {atLeast: 7}, squad: {atMost: 14}}}
      - {battle: {losses: {atLeast: 8}, squad: {atMost: 16}}}
      - {battle: {losses: {atLeast: 9}, squad: {atMost: 18}}}
      - {battle: {losses: {atLeast: 10}, squad: {atMost: 20}}}
      - {battle: {losses: {atLeast: 11}, squad: {atMost: 22}}}
      - {battle: {losses: {atLeast: 12}, squad: {atMost: 24}}}
      - {battle: {losses: {atLeast: 13}, squad: {atMost: 26}}}
      - {battle: {losses: {atLeast: 14}, squad: {atMost: 28}}}
      - {battle: {losses: {atLeast: 15}, squad: {atMost: 30}}}
  do: [cheer: -12, status: aura-of-dread]
# A Lich of the top level may save the fallen, and then must rest for three days.
- id: lich-rites
  while: {not: {event: liches-at-rest}, zombies: {if: {is: [lich, frost-lich, wight], ownLevel: {atLeast: 10}, not: {is: stored}}, atLeast: 1}}
  modify: {reprieve: 15%}
- id: liches-tire
  on: {after: revive}
  while: {not: {event: liches-at-rest}, zombies: {if: {is: [lich, frost-lich, wight], ownLevel: {atLeast: 10}, not: {is: stored}}, atLeast: 1}}
  do: [event: liches-at-rest]
- {id: comforted, on: {after: pet}, to: {is: aura-of-dread}, do: [cure: aura-of-dread]}
- {id: read-a-resurrection-scroll, on: use, cost: {resurrection-scroll: 1}, do: [resurrect]}
# Taking a settlement for the first time teaches far more than sacking it again.
- {id: town-taken, on: {after: conquer}, while: {battle: {against: town}}, do: [gain: {experience: 700}]}
- {id: fortress-taken, on: {after: conquer}, while: {battle: {against: fortress}}, do: [gain: {experience: 1400}]}
- {id: castle-taken, on: {after: conquer}, while: {battle: {against: castle}}, do: [gain: {experience: 3500}]}
- {id: renown, on: {after: win}, do: [gain: {combat-rating: 1}]}
- {id: greater-renown, on: {after: win}, while: {battle: {against: [fortress, castle, capital]}}, do: [gain: {combat-rating: 4}]}
- {id: flawless-streak, on: {after: win}, while: {battle: {losses: {atMost: 0}}}, do: [gain: {flawless-wins: 1}]}
- {id: streak-broken, on: {after: fall}, do: [lose: {flawless-wins: 1000000}]}

# Raids come every 5 to 8 days from level 6.
- id: raiders-gather
  on: {every: 1h}
  unasked: true
  while: {level: {atLeast: 6}, not: {event: [uneasy-peace, raid-warning, survival-challenge]}}
  do: [event: uneasy-peace]
- {id: on-patrol, to: {if: {any: [{is: on-patrol}, {is: aggressive, all: [{is: idle}]}]}}, modify: {guard: 1}}
- {id: fast-response, to: {if: {all: [{is: idle}, {is: [runner, ghoul, zombie-hound]}]}}, modify: {guard: 1}}
- {id: litter, on: {after: repel}, do: [scatter: {corpse: 1}]}
- {id: quiet-days, on: {every: 1d}, while: {level: {atLeast: 6}}, do: [gain: {days-unrobbed: 1}]}
- {id: peace-broken, on: {after: robbed}, do: [lose: {days-unrobbed: 1000000}]}
