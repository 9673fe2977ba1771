# The built-in bots with no Barracks and no soldiers. They still rebuild and raise the Altar.
dungeon:
  routines:
    garrison:
      priorities:
        - {repair: {is: altar, damage: {atLeast: 50}}, save: true}
        - {upgrade: {to: greater-monument}, save: true}
    reserves:
      priorities:
        - build: {kind: dark-forge, beside: crystal-mine}
    militia:
      priorities:
        - {upgrade: {to: greater-monument}, save: true}
