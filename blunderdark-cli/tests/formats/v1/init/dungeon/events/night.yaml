# Each is brought at midnight, so its delay fixes the hour at which it begins.

- id: full-moon                 # 19:00 to 06:00
  delay: 43h
  duration: 11h
  rules:
    - {id: moonlight, modify: {output: {flux: +25%}}}

- id: will-o-wisps              # 22:00 to 04:00
  name: Will-o'-wisps
  delay: 46h
  duration: 6h
  rules:
    - {id: wisps-caught, on: start, do: [{gain: {flux: 15}}]}

- id: restless-dead             # 22:00 to 04:00
  delay: 46h
  duration: 6h
  rules:
    - {id: restless-dead, to: {inhabitants: dungeon, is: undead}, modify: {efficiency: +25%}}

- id: thin-veil                 # dusk
  delay: 42h
  duration: 1h
  rules:
    - {id: thin-veil, on: start, do: [{gain: {essence: 2}}]}
