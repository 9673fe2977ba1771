- id: elder-runes
  description: Makes any room a magic room, and gets it noticed.
  tags: [enchanted, magic]
  cost: {flux: 50, essence: 10}
  rules:
    - {id: elder-runes, modify: {production: +50%}}

    - id: unwanted-attention
      on: {every: 1d}
      chance: 10%
      do:
        - oneOf:
            - do: [{event: tailwind}]
            - do: [{event: arcane-backlash}]

- id: void-gate
  description: Once a day something strong comes through. It is usually on your side.
  tags: [enchanted]
  cost: {essence: 40, corruption: 30}
  rules:
    - id: open-the-gate
      on: use
      cooldown: 1d
      do:
        - oneOf:
            - {weight: 2, do: [{summon: {kind: void-horror, with: summoned}}]}
            - {weight: 2, do: [{summon: {kind: rare, with: summoned}}]}
            - {weight: 1, if: {not: {researched: void-studies}}, do: [{invade: void-incursion}]}

- id: time-dilation-field
  description: Half as much again gets done, and the living feel it in their bones.
  tags: [enchanted]
  cost: {flux: 60, essence: 20}
  rules:
    - id: sustain-the-field
      on: {every: 1h}
      paced: true
      switch: on
      cost: {flux: 2}
      do: [{status: dilated}]
      else: [{cure: dilated}, {plunder: {solvent-days: 100%}}]

    - id: ageing
      on: {every: 10d}
      while: {is: dilated}
      to: {inhabitants: here, is: living}
      do: [{status: aged}]

- id: phylactery
  description: Whoever dies rises again here, undead.
  tags: [corrupting]
  cost: {essence: 100}
  unique: true
  rules:
    - {id: stench-of-undeath, modify: {yields: {corruption: 5/hour}}}

- id: dragons-hoard-core
  name: Dragon's Hoard Core
  description: Gold that draws more Gold. In a Treasure Vault it makes a Dragon's Lair.
  tags: [draconic]
  cost: {gold: 200, essence: 50}
  unique: true
  rules:
    - {id: gathering-gold, modify: {yields: {gold: 5/hour}}}
    - {id: bottomless, modify: {storageBonus: {gold: +100%}}}

    - id: scent-of-gold
      on: {every: 1d}
      while: {not: {reached: dragon-sighted}}
      chance: 10%
      do: [{reach: dragon-sighted}]

- id: ley-conduit
  description: Draws on the magic zone around a Ley Line Nexus, and can be built nowhere else.
  tags: [enchanted]
  cost: {crystals: 30, flux: 20}
  requires: {some: {rooms: {within: 2}, is: ley-line-nexus, if: {is: working}}}
  rules:
    - id: ley-conduit
      while: {some: {rooms: {within: 2}, is: ley-line-nexus, if: {is: working}}}
      modify: {yields: {flux: 2/hour}}
