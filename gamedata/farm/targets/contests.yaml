- id: zombie-arena
  description: Ever stronger waves, fought against rivals for a purse. Your zombies come home unharmed.
  kind: challenge
  tier: 1
  requires: {level: {atLeast: 8}}
  cost: {energy: 10}
  recovers: 7d
  endless: 20
  growth: 25%
  safe: true
  seconds: 600
  scores: {arena-waves: waves}
  prize: champions-purse
  rivals: 3
  foes:
    - {unit: militia, count: 3}
    - {unit: archer, count: 2, at: 38}
- id: shambler-trial
  description: Shamblers only, against Peasants without end. None of yours comes to lasting harm.
  kind: challenge
  tier: 0
  requires: {level: {atLeast: 4}}
  cost: {energy: 10}
  recovers: 1d
  only: {is: shambler}
  squad: 5
  endless: 15
  growth: 25%
  safe: true
  seconds: 600
  scores: {arena-waves: waves}
  foes:
    - {unit: peasant, count: 4}
- id: zombie-rush
  description: A borrowed horde against an endless army, with nothing at stake but the score.
  kind: rush
  tier: 0
  requires: {event: zombie-rush}
  recovers: 12h
  squad: 100
  endless: 40
  growth: 20%
  seconds: 300
  scores: {rush-kills: slain}
  foes:
    - {unit: militia, count: 45}
    - {unit: soldier, count: 30}
    - {unit: archer, count: 25, at: 39}
- id: blood-moon-werewolf
  description: Hurt the beast all you can while the Blood Moon lasts. Your zombies come back whole.
  kind: challenge
  tier: 0
  requires: {event: blood-moon, level: {atLeast: 10}}
  recovers: 1d
  safe: true
  seconds: 120
  scores: {werewolf-damage: damage}
  prize: werewolf-slain
  rivals: 3
  foes:
    - {unit: blood-moon-werewolf, lane: 2}
- id: demon-king
  description: The master of the Horde Invasion, to be worn down at no risk to your zombies.
  kind: challenge
  tier: 0
  requires: {event: horde-invasion}
  recovers: 1d
  safe: true
  seconds: 120
  scores: {demon-king-damage: damage, invaders-slain: slain}
  prize: hero-of-the-invasion
  rivals: 3
  foes:
    - {unit: demon, count: 6}
    - {unit: demon-king, lane: 2, at: 39}
- id: apocalypse
  description: Endless waves for those who have taken the Capital City. The fallen here really die.
  kind: challenge
  tier: 5
  requires: {conquered: capital-city}
  cost: {energy: 50}
  recovers: 7d
  endless: 25
  growth: 15%
  seconds: 1200
  scores: {apocalypse-waves: waves}
  foes:
    - {unit: knight, count: 6}
    - {unit: demon, count: 6}
    - {unit: fire-zombie, count: 3}
    - {unit: ice-mage, count: 3, at: 38}
    # Each territory that the player does not hold sends its own.
    - {unit: soldier, count: 6, if: {not: {reached: lowlands-held}}}
    - {unit: wolf-zombie, count: 6, if: {not: {reached: forest-held}}}
    - {unit: ice-golem, count: 3, if: {not: {reached: highlands-held}}}
