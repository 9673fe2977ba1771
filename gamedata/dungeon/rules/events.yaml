# What brings the events that come unasked. Those of the seasons are in seasons.yaml.

- id: fortune
  on: {every: 1d}
  chance: 15%
  do:
    - oneOf:
        - weight: 3
          do:
            - oneOf:
                - {weight: 3, do: [{event: rain}]}
                - {weight: 2, do: [{event: rich-seam}]}
                - {weight: 2, if: {some: {rooms: dungeon, is: working, if: {depth: {atMost: 1}, vacancies: {atLeast: 1}}}}, do: [{event: wanderer}]}
                - {weight: 3, if: {not: {reached: lake-found}}, do: [{event: underground-lake-found}]}
                - {weight: 2, if: {not: {reached: ancient-power}, some: {rooms: dungeon, is: ley-line}}, do: [{event: ancient-power-detected}]}
        - weight: 2
          do:
            - oneOf:
                - {weight: 2, do: [{event: blight}]}
                - {weight: 1, do: [{event: cave-in}]}
                - {weight: 2, if: {day: {above: 30}}, do: [{event: inspector-visit}]}
                - {weight: 5, if: {stock: {harmony: {atLeast: 50}}}}    # High Harmony: nothing happens

- id: corruption-attracts-danger
  on: {every: 1d}
  while: {stock: {corruption: {above: 50}}}
  chance: 5%
  do:
    - oneOf:
        - {weight: 3, do: [{event: haunting}]}
        - {weight: 1, if: {stock: {corruption: {atLeast: 100}}}, do: [{event: void-rift}]}

- {id: moon-waxes, on: {every: 14d}, do: [{event: full-moon}]}

- id: things-of-the-night
  on: {every: 1d}
  chance: 5%
  do:
    - oneOf:
        - do: [{event: will-o-wisps}]
        - do: [{event: restless-dead}]

- {id: things-of-the-dusk, on: {every: 1d}, chance: 5%, do: [{event: thin-veil}]}

# A caravan takes 4 to 8 days to come in sight, and the next sets out a day or two later: one every 5 to 10 days.
# Except at the brisk pace, word of a new dungeon takes three weeks to reach the merchants.
- id: trade-route
  on: {every: 1d}
  while: {stock: {terror: {below: 50}}, any: [{pace: brisk}, {day: {above: 21}}]}
  do: [{event: caravan-sighted}]

- id: shunned-route
  on: {every: 1d}
  while: {stock: {terror: {atLeast: 50}}}
  chance: 15%
  do: [{event: caravan-sighted}]
