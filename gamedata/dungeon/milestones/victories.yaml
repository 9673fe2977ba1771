# Each part of an `all` is one line of the progress report. rules/tallies.yaml keeps the counts.

- id: terror-lord
  description: A deep, corrupt dungeon under a dark master, which no army has been able to take.
  kind: victory
  when:
    all:
      - stock: {corruption: {atLeast: 500}}
      - stock: {defenses: {atLeast: 10}}
      - floors: {atLeast: 10}
      - some: {inhabitants: dungeon, is: unique, if: {is: dark}}

- id: dragons-hoard
  name: Dragon's Hoard
  description: A fortune, and a Dragon that has slept on it undisturbed for a month.
  kind: victory
  when:
    all:
      - stock: {gold: {atLeast: 10000}}
      - some: {rooms: dungeon, is: throne-room, if: {is: working}}
      - some: {rooms: dungeon, is: treasure-vault, if: {all: [{is: dragons-hoard-core}, {is: working}]}}
      - some: {inhabitants: dungeon, is: dragon}
      - stock: {dragon-days: {atLeast: 30}}

- id: mad-scientist
  description: Every branch of learning, bent to the making of one Perfect Creature.
  kind: victory
  when:
    all:
      - researched: basic
      - researched: dark
      - researched: arcane
      - researched: engineering
      - researched: biological
      - hybrids: {atLeast: 5}
      - count: {of: {rooms: dungeon, is: breeding-pits, if: {is: working}, oneAFloor: true}, atLeast: 3}
      - reached: perfect-creature-bred

- id: harmonious-kingdom
  description: A large, clean realm in which nobody is afraid.
  kind: victory
  when:
    all:
      - stock: {pure-days: {atLeast: 30}}
      - inhabitants: {atLeast: 50}
      - none: {inhabitants: dungeon, is: scared}
      - count: {of: {rooms: dungeon, is: working, oneAFloor: true}, atLeast: 7}
      - stock: {harmony: {atLeast: 100}}

- id: eternal-empire
  description: A vast dungeon that has lasted a year and pays its way.
  kind: victory
  when:
    all:
      - day: {atLeast: 365}
      - stock: {solvent-days: {atLeast: 30}}
      - inhabitants: {is: unique, atLeast: 3}
      - rooms: {atLeast: 100}
