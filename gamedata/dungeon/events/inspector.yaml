- id: inspector-visit
  description: Looks round for a day and then reports, unless it has been persuaded to go.
  delay: 1d
  duration: 1d
  rules:
    - {id: bribe-the-inspector, on: use, cost: {gold: 30}, do: [{end: inspector-visit}]}

    - id: charm-the-inspector
      on: use
      cost: {flux: 20}
      chance: 60%
      cooldown: 1d
      do: [{gain: {harmony: 2}}, {end: inspector-visit}]

    - id: scare-the-inspector
      on: use
      while: {some: {rooms: dungeon, is: working, if: {fear: {atLeast: 3}}}}
      do: [{gain: {terror: 2}}, {lose: {harmony: 1}}, {end: inspector-visit}]

    - id: bad-report
      on: end
      while:
        any:
          - stock: {corruption: {above: 50}}
          - some: {rooms: dungeon, if: {damage: {atLeast: 20}}}
          - some: {inhabitants: dungeon, is: hungry}
      do: [{invade: raid}]

    - id: good-report
      on: end
      while:
        all:
          - stock: {corruption: {atMost: 50}}
          - none: {rooms: dungeon, if: {damage: {atLeast: 20}}}
          - none: {inhabitants: dungeon, is: hungry}
      do: [{gain: {harmony: 5}}]
