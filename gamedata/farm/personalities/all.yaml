# Where each likes to go is in urges.yaml.
- id: aggressive
  description: Prowls the farm's edge, hurries into battle, and takes on raiders unasked.
  weight: 1
  rules:
    - {id: restless, modify: {pace: 20%}}
    - {id: first-to-engage, modify: {traits: {quickened: 1}}}
- id: lazy
  description: Dawdles and naps, which slows its decay. When unhappy, it is even harder to order about.
  weight: 1
  rules:
    - {id: loafs, modify: {pace: -30%, decay: -25%}}
    - {id: needs-prodding, to: {is: unhappy}, modify: {defiance: 25%}}
- id: friendly
  description: Tags along after the necromancer, and is especially glad of a pat.
  weight: 1
  rules:
    - {id: loves-a-pat, on: {after: pet}, do: [cheer: 5]}
- id: independent
  description: Keeps its own company. In close combat it breaks ranks to pick on the weak.
  weight: 1
  rules:
    - {id: breaks-formation, to: {if: {not: {is: ranged}}}, modify: {traits: {headstrong: 1}}}
- id: loyal
  description: Never refuses an order, and likes to stand watch by your door.
  weight: 1
  rules:
    - {id: never-refuses, multiply: {defiance: 0}}
- id: helper
  description: Lingers by the plots when idle, and waters dry crops if you have a Blood Well.
  weight: 1
  rules:
    - id: waters-dry-plots
      on: {every: 1h}
      while: {built: blood-well, is: idle}
      within: 4
      to: {is: dry}
      count: 1
      do: [water]
