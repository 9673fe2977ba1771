# Projects that a creature, a room or a feature opens.

- id: advanced-necromancy
  description: A Lich in the Library corrects the textbooks.
  tags: [dark]
  cost: {research: 200}
  requires: {some: {inhabitants: dungeon, is: lich, if: {is: working, room: {is: shadow-library}}}}
  rules:
    - {id: advanced-necromancy, to: {rooms: dungeon, is: soul-well}, modify: {production: +30%}}

- id: lichdom
  description: How a Lich is made, which makes the next one cheaper and all of them stronger.
  tags: [dark]
  cost: {research: 400}
  requires:
    any:
      - some: {inhabitants: dungeon, is: lich, if: {is: working, room: {is: shadow-library}}}
      - some: {rooms: dungeon, is: soul-well, if: {is: working, some: {rooms: adjacent, is: shadow-library, if: {is: working}}}}
  rules:
    - {id: known-rites, for: lich, modify: {recruitCost: -50%}}
    - {id: perfected-rites, to: {inhabitants: dungeon, is: lich}, modify: {efficiency: +20%}}

- id: ancient-secrets
  description: What a Lich remembers, written down.
  cost: {research: 200}
  requires: {some: {inhabitants: dungeon, is: lich}}
  rules:
    - {id: ancient-secrets, modify: {output: {research: +20%}}}

- id: demonic-pacts
  description: Standing terms, which a Demon Lord in the Circle can arrange.
  tags: [dark]
  cost: {research: 200}
  requires: {some: {inhabitants: dungeon, is: demon-lord, if: {is: working, room: {is: summoning-circle}}}}
  rules:
    - {id: demonic-pacts, to: {rooms: dungeon, is: summoning-circle}, modify: {craftCost: -25%}}

- id: infernal-dominion
  description: The laws of a realm with a Demon Lord on its throne.
  tags: [dark]
  cost: {research: 400}
  requires: {some: {inhabitants: dungeon, is: demon-lord, if: {is: working, room: {is: throne-room}}}}
  rules:
    - {id: infernal-dominion, to: {inhabitants: dungeon, is: [evil, demonic]}, modify: {attackBonus: +20%}}

- id: void-studies
  description: A Void Gate no longer lets enemies in, and gives off Essence.
  tags: [arcane]
  cost: {research: 400}
  requires: {some: {rooms: dungeon, is: void-gate, if: {is: working}}}
  rules:
    - {id: void-studies, to: {rooms: dungeon, is: void-gate}, modify: {yields: {essence: 0.25/hour}}}
