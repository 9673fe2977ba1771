# Infamy swells each band: the more settlements have fallen, the more raiders come.
- id: angry-mob
  description: "Peasants and Militia with a grievance: the first raiders that a farm meets."
  kind: raid
  tier: 1
  might: 180%
  growth: 6%
  seconds: 180
  foes:
    - {unit: peasant, count: 4}
    - {unit: militia, count: 2}
    - {unit: peasant, count: 2, if: {done: {conquer: {atLeast: 3}}}}
    - {unit: militia, count: 1, if: {done: {conquer: {atLeast: 5}}}}
- id: bandits
  description: Scavengers and Archers who have heard that your stores are worth the walk.
  kind: raid
  tier: 2
  might: 600%
  growth: 6%
  seconds: 180
  foes:
    - {unit: scavenger, count: 4}
    - {unit: militia, count: 2}
    - {unit: archer, count: 2}
    - {unit: militia, count: 2, if: {done: {conquer: {atLeast: 6}}}}
    - {unit: soldier, count: 1, if: {done: {conquer: {atLeast: 9}}}}
- id: witch-hunters
  description: Professional raiders, who bring Knights, Crossbowmen and a Priest.
  kind: raid
  tier: 3
  might: 600%
  growth: 6%
  seconds: 180
  foes:
    - {unit: soldier, count: 4}
    - {unit: knight, count: 2}
    - {unit: crossbowman, count: 2}
    - {unit: priest}
    - {unit: soldier, count: 2, if: {done: {conquer: {atLeast: 12}}}}
    - {unit: knight, count: 1, if: {done: {conquer: {atLeast: 15}}}}
    - {unit: priest, count: 1, if: {done: {conquer: {atLeast: 18}}}}
- id: rival-necromancer
  description: A colleague sends his own dead to rob you, with a Crypt Lich among them.
  kind: raid
  tier: 3
  might: 620%
  growth: 6%
  seconds: 180
  foes:
    - {unit: feral-zombie, count: 6}
    - {unit: wolf-zombie, count: 3}
    - {unit: skeleton, count: 3}
    - {unit: crypt-lich}
    - {unit: feral-zombie, count: 3, if: {done: {conquer: {atLeast: 12}}}}
    - {unit: riot-zombie, count: 2, if: {done: {conquer: {atLeast: 16}}}}
- id: crusaders
  description: Knights and Priests in force, sent against only the greatest necromancers.
  kind: raid
  tier: 4
  might: 480%
  growth: 6%
  seconds: 180
  foes:
    - {unit: knight, count: 6}
    - {unit: crossbowman, count: 3}
    - {unit: priest, count: 2}
    - {unit: engineer}
    - {unit: paladin, if: {done: {conquer: {atLeast: 18}}}}
- id: demon-host
  description: Demons that fall on the farm by night during the Horde Invasion.
  kind: raid
  tier: 2
  growth: 2%
  seconds: 180
  scores: {invaders-slain: slain}
  foes:
    - {unit: demon, count: 5}
- id: night-wave
  description: The nightly raid of the Survival Challenge, which grows as you outlast it.
  kind: raid
  tier: 1
  growth: 15%
  seconds: 180
  foes:
    - {unit: peasant, count: 3}
    - {unit: peasant, count: 1, if: {stock: {nights-survived: {atLeast: 1}}}}
    - {unit: peasant, count: 2, if: {stock: {nights-survived: {atLeast: 2}}}}
    - {unit: militia, count: 2, if: {stock: {nights-survived: {atLeast: 3}}}}
    - {unit: archer, count: 2, if: {stock: {nights-survived: {atLeast: 4}}}}
    - {unit: militia, count: 3, if: {stock: {nights-survived: {atLeast: 6}}}}
    - {unit: wolf-zombie, count: 3, if: {stock: {nights-survived: {atLeast: 8}}}}
    - {unit: soldier, count: 4, if: {stock: {nights-survived: {atLeast: 10}}}}
    - {unit: knight, count: 3, if: {stock: {nights-survived: {atLeast: 13}}}}
    - {unit: demon, count: 5, if: {stock: {nights-survived: {atLeast: 16}}}}
    - {unit: soldier, count: 8, if: {stock: {nights-survived: {atLeast: 20}}}}
    - {unit: knight, count: 6, if: {stock: {nights-survived: {atLeast: 25}}}}
    - {unit: demon, count: 10, if: {stock: {nights-survived: {atLeast: 30}}}}
