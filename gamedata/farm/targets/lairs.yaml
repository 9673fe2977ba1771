- id: crypt-guards
  kind: lair
  tier: 1
  seconds: 180
  foes:
    - {unit: skeleton, count: 4}
    - {unit: ghost}
- id: crypt-lich
  kind: lair
  tier: 1
  seconds: 180
  might: 67.2%
  toughness: 410%
  foes:
    - {unit: crypt-lich, lane: 2, after: 45}
    - {unit: skeleton, count: 2}
  recommended:
    - {kind: shambler, count: 3, quality: gold, level: 2}
- id: bunker-turrets
  kind: lair
  tier: 1
  seconds: 180
  foes:
    - {unit: turret, count: 3, at: 30}
- id: war-machine
  kind: lair
  tier: 2
  seconds: 180
  might: 113.9%
  toughness: 200%
  foes:
    - {unit: war-machine, lane: 2}
    - {unit: soldier, count: 2}
  recommended:
    - {kind: brute, count: 2, quality: gold, level: 4}
    - {kind: ghoul, count: 1, quality: gold, level: 4}
- id: lab-specimens
  kind: lair
  tier: 1
  seconds: 180
  foes:
    - {unit: mutant-zombie, count: 2}
- id: mutant-blob
  kind: lair
  tier: 2
  seconds: 180
  might: 95.6%
  toughness: 205%
  foes:
    - {unit: mutant-blob, lane: 2}
    - {unit: mutant-zombie, count: 2}
  recommended:
    - {kind: brute, count: 2, quality: gold, level: 5}
    - {kind: ghoul, count: 1, quality: gold, level: 5}
- id: last-faithful
  kind: lair
  tier: 2
  seconds: 180
  hazards: [consecrated]
  foes:
    - {unit: knight, count: 2}
    - {unit: priest, at: 38}
- id: last-bishop
  kind: lair
  tier: 3
  seconds: 180
  hazards: [consecrated]
  might: 69%
  toughness: 250%
  foes:
    - {unit: last-bishop, lane: 2, at: 38}
    - {unit: knight, count: 2}
  recommended:
    - {kind: brute, count: 1, quality: gold, level: 8}
    - {kind: ghoul, count: 2, quality: gold, level: 8}
- id: royal-guard
  kind: lair
  tier: 2
  seconds: 180
  foes:
    - {unit: riot-zombie, count: 3}
    - {unit: ghost, count: 3}
- id: mad-king
  kind: lair
  tier: 3
  seconds: 180
  might: 183.4%
  toughness: 190%
  foes:
    - {unit: mad-king, lane: 2}
  recommended:
    - {kind: ancient-one, count: 1, quality: gold, level: 4}
    - {kind: ghoul, count: 1, quality: gold, level: 8}
    - {kind: lich, count: 1, quality: gold, level: 8}
