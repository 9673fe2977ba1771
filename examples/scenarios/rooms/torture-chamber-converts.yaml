# A Wraith doubles the Corruption, a won fight quickens the work, and some prisoners change sides.
ruleset: dungeon
seed: 6
setup:
  quiet: true
  resources: {food: 500, corruption: 20}
  prisoners: [warrior, rogue, mage]
  invasion: {kind: raid, entry: surface-entrance, party: [rogue], in: 1h}
  rooms:
    - {as: cells, kind: torture-chamber, at: [14, 8], upgrades: [enhanced-implements, mind-breaking]}
  hallways:
    - {from: altar, to: cells}
  inhabitants:
    - {as: shade, kind: wraith, room: cells}
commands:
  - expect: {rooms.cells.rates.corruption: 4.05}  # 2 x 0.9 by day x (1 + 50% + 100%) x 0.9
  - wait: 90
  # 2 x 1 in triumph x 3 x 0.9
  - expect: {rooms.cells.statuses.fresh-captives.id: fresh-captives, rooms.cells.rates.corruption: 5.4}
  - dismiss: goblin-1
  - dismiss: goblin-2
  - craft: {in: cells, recipe: convert}
  - craft: {in: cells, recipe: break-mind}
  - wait: 3d
  - expect: {inhabitants.born-turncoat-2.kind: turncoat}
