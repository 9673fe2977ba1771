# Where each likes to go is in urges.yaml.
- id: aggressive
  weight: 1
  rules:
    - {id: restless, modify: {pace: 20%}}
    - {id: first-to-engage, modify: {traits: {quickened: 1}}}
- id: lazy
  weight: 1
  rules:
    - {id: loafs, modify: {pace: -30%, decay: -25%}}
    - {id: needs-prodding, to: {is: unhappy}, modify: {defiance: 25%}}
- id: friendly
  weight: 1
  rules:
    - {id: loves-a-pat, on: {after: pet}, do: [cheer: 5]}
- id: independent
  weight: 1
  rules:
    - {id: breaks-formation, to: {if: {not: {is: ranged}}}, modify: {traits: {headstrong: 1}}}
- id: loyal
  weight: 1
  rules:
    - {id: never-refuses, multiply: {defiance: 0}}
- id: helper
  weight: 1
  rules:
    - id: waters-dry-plots
      on: {every: 1h}
      while: {built: blood-well, is: idle}
      within: 4
      to: {is: dry}
      count: 1
      do: [water]
