# Every kind of training and equipment counts in a fight.
ruleset: dungeon
setup:
  quiet: true
  resources: {food: 500}
  invasion: {kind: raid, entry: surface-entrance, party: [paladin]}
  rooms:
    - {as: yard, kind: training-grounds, at: [14, 8]}
    - {as: cells, kind: torture-chamber, at: [2, 8]}
  hallways:
    - {from: altar, to: yard}
  inhabitants:
    - {as: hero, kind: turncoat, room: yard, statuses: [trained, trained, trained, disciplined, champion, divine-blessing, armed, hellforged, soulforged, runed, void-touched]}
    - {as: brute, kind: turncoat, room: yard, statuses: [corrupted-variant, perfect-specimen]}
commands:
  # (8 + 3 + 3 + 1 + 2 + 2 + 6) x 1.5; 4 + 1 + 2 + 1 + 1 + 1 + 3
  - expect:
      inhabitants.hero.combat.health: 39
      inhabitants.hero.combat.attack: 37.5
      inhabitants.hero.combat.defense: 13
  - expect:
      inhabitants.brute.combat.health: 37.7
      inhabitants.brute.combat.attack: 11.6
      inhabitants.brute.combat.defense: 4
      inhabitants.brute.efficiency: 1.2
  - wait: 30
  # 1.5 x 1.2 x (1 + 40% + 20%)
  - expect:
      lastInvasion.slain: true
      rooms.yard.statuses.lessons-learned.id: lessons-learned
      rooms.yard.work.training.pace: 2.88
