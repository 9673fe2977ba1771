- id: angry-mob
  kind: raid
  tier: 1
  growth: 3%
  seconds: 180
  foes:
    - {unit: peasant, count: 4}
    - {unit: militia, count: 2}
- id: bandits
  kind: raid
  tier: 1
  growth: 3%
  seconds: 180
  foes:
    - {unit: scavenger, count: 4}
    - {unit: militia, count: 2}
    - {unit: archer, count: 2}
- id: witch-hunters
  kind: raid
  tier: 2
  growth: 3%
  seconds: 180
  foes:
    - {unit: soldier, count: 4}
    - {unit: knight, count: 2}
    - {unit: crossbowman, count: 2}
    - {unit: priest}
- id: rival-necromancer
  kind: raid
  tier: 2
  growth: 3%
  seconds: 180
  foes:
    - {unit: feral-zombie, count: 6}
    - {unit: wolf-zombie, count: 3}
    - {unit: skeleton, count: 3}
    - {unit: crypt-lich}
- id: demon-host
  kind: raid
  tier: 2
  growth: 2%
  seconds: 180
  scores: {invaders-slain: slain}
  foes:
    - {unit: demon, count: 5}
- id: night-wave
  kind: raid
  tier: 1
  growth: 50%
  seconds: 180
  foes:
    - {unit: peasant, count: 3}
