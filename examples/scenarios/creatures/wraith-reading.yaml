# A Library with Forbidden Tomes leaks no Corruption while a Wraith reads in it.
version: 2
ruleset: dungeon
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  resources: {corruption: 10}
  rooms:
    - {as: books, kind: shadow-library, at: [14, 8], upgrades: [forbidden-tomes]}
  hallways:
    - {as: hall, from: altar, to: books}
  inhabitants:
    - {as: shade, kind: wraith}
commands:
  - expect: {rooms.books.rates.corruption: 0.45}  # 0.25 from the Tomes and 0.25 from seclusion, less 10%
  - assign: {who: shade, to: books}
  - wait: 4h
  - expect: {resources.corruption: 10}
