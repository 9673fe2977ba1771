# A Lich in the Phylactery Chamber of a Well that condenses Essence, and raises a Death Knight.
ruleset: dungeon
setup:
  quiet: true
  resources: {food: 500, corruption: 60, essence: 30}
  invasion: {kind: raid, entry: surface-entrance, party: [paladin], in: 30h}
  rooms:
    - {as: well, kind: soul-well, at: [14, 8], upgrades: [soul-condenser, phylactery-chamber]}
    - {as: pool, kind: spawning-pool, at: [2, 8]}
  hallways:
    - {from: altar, to: well}
    - {from: altar, to: pool}
  inhabitants:
    - {as: lich, kind: lich, room: well}
commands:
  - expect: {rooms.well.capacity: 3, inhabitants.lich.combat.defense: 6}
  - expect: {rooms.well.rates.essence: 4.9}  # 2 x (1 + 30% + 10% - 10% by day) x 1.5, and 1 of the Lich's own
  - craft: {in: well, recipe: raise-death-knight}
  - expect: {resources.corruption: 30, resources.essence: 10}
  - fuse: {in: pool, parents: [goblin-1, kobold-1]}
  - wait: 1d
  - expect: {inhabitants.born-death-knight-1.kind: death-knight, inhabitants.born-skeleton-1: null}
  - expect: {ledger.essence.income.fusion: 5}
  - assign: {who: born-death-knight-1, to: pool}
  - wait: 7h
  - expect: {lastInvasion.slain: true}
