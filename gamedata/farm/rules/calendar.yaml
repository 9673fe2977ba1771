# A year is 60 days, and `at` counts from its first midnight.
- {id: egg-hunt-begins, on: {every: 60d}, at: 9d 6h, unasked: true, do: [event: zombie-egg-hunt]}
- {id: midsummer-begins, on: {every: 60d}, at: 21d 6h, unasked: true, do: [event: midsummer]}
- {id: halloween-begins, on: {every: 60d}, at: 41d 6h, unasked: true, do: [event: halloween]}
- {id: yule-begins, on: {every: 60d}, at: 54d 6h, unasked: true, do: [event: dark-yule]}
- {id: invasion-begins, on: {every: 60d}, at: 25d 6h, unasked: true, while: {level: {atLeast: 15}}, do: [event: horde-invasion]}
- {id: mayhem-begins, on: {every: 60d}, at: 34d 6h, unasked: true, while: {level: {atLeast: 15}}, do: [event: mutation-mayhem]}
- {id: rush-begins, on: {every: 20d}, at: 5d 6h, unasked: true, while: {level: {atLeast: 10}}, do: [event: zombie-rush]}
- {id: caravan-camps, on: {every: 7d}, at: 3d 6h, unasked: true, while: {level: {atLeast: 5}}, do: [event: merchant-caravan]}
- {id: collector-visits, on: {every: 1d}, at: 10h, unasked: true, while: {reached: bone-trade}, chance: 10%, do: [event: bone-collector]}
- id: daily-quest
  on: {every: 1d}
  at: 6h
  unasked: true
  while: {level: {atLeast: 3}}
  do:
    - oneOf:
        - {weight: 1, do: [event: daily-harvest]}
        - {weight: 1, do: [event: daily-shamblers]}
        - {weight: 1, if: {not: {season: winter}}, do: [event: daily-runners]}
        - {weight: 1, if: {level: {atLeast: 11}}, do: [event: daily-brutes]}
        - {weight: 1, if: {level: {atLeast: 5}}, do: [event: daily-supplies]}
        - {weight: 2, do: [event: daily-meals]}
        - {weight: 2, do: [event: daily-clearing]}
        - {weight: 2, do: [event: daily-skirmish]}
        - {weight: 2, do: [event: daily-outing]}
        - {weight: 1, if: {built: mutation-lab}, do: [event: daily-experiment]}
- id: weekly-quest
  on: {every: 7d}
  at: 6h
  unasked: true
  while: {level: {atLeast: 5}}
  do:
    - oneOf:
        - {weight: 1, do: [event: weekly-conquest]}
        - {weight: 1, do: [event: weekly-harvest]}
        - {weight: 1, do: [event: weekly-delve]}
        - {weight: 1, do: [event: weekly-crafts]}
        - {weight: 1, if: {level: {atLeast: 10}}, do: [event: weekly-veteran]}
