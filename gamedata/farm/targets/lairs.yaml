- id: crypt-guards
  description: Skeletons and a Ghost, who object to visitors in the Ancient Crypt.
  kind: lair
  tier: 1
  seconds: 180
  foes:
    - {unit: skeleton, count: 4}
    - {unit: ghost}
- id: crypt-lich
  description: The master of the Ancient Crypt, who calls up more Skeletons the longer you take.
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
  description: Nobody told the guns of the Military Bunker that the war was over.
  kind: lair
  tier: 1
  seconds: 180
  foes:
    - {unit: turret, count: 3, at: 30}
- id: war-machine
  description: The Military Bunker's last weapon, still running and still under escort.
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
  description: Mutant Zombies that have outlasted the Research Lab's staff.
  kind: lair
  tier: 1
  seconds: 180
  foes:
    - {unit: mutant-zombie, count: 2}
- id: mutant-blob
  description: The Research Lab's largest result, with Mutant Zombies in attendance.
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
  description: Knights and a Priest hold the Cathedral Ruins, where the very floor hurts zombies.
  kind: lair
  tier: 2
  seconds: 180
  hazards: [consecrated]
  foes:
    - {unit: knight, count: 2}
    - {unit: priest, at: 38}
- id: last-bishop
  description: He makes his stand among Knights, on ground that is still consecrated.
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
  description: Riot Zombies and Ghosts, still on duty in the Royal Tomb.
  kind: lair
  tier: 2
  seconds: 180
  foes:
    - {unit: riot-zombie, count: 3}
    - {unit: ghost, count: 3}
- id: mad-king
  description: The Royal Tomb's owner receives you alone, and then sends for Skeletons.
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
