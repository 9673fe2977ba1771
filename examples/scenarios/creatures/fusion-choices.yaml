# Where recipes share parents the player picks, a named recipe beats a wildcard, and some need more.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 500, crystals: 1000, corruption: 20, essence: 20}
  rooms:
    - {as: pool, kind: spawning-pool, at: [14, 8]}
    - {as: pond, kind: spawning-pool, at: [2, 8]}
    - {as: tarn, kind: spawning-pool, at: [8, 14]}
  hallways:
    - {as: pool-way, from: altar, to: pool}
    - {as: pond-way, from: altar, to: pond}
    - {as: tarn-way, from: altar, to: tarn}
  inhabitants:
    - {as: bones, kind: skeleton}
    - {as: ribs, kind: skeleton}
    - {as: shade, kind: wraith}
    - {as: wisp, kind: wraith}
    - {as: ivy, kind: dryad}
commands:
  - fuse: {in: pool, parents: [goblin-1, bones], as: one}
  - expect: {rejected: ambiguous}
  - fuse: {in: pool, parents: [goblin-1, bones], as: one, into: goblin-shaman}
  - fuse: {in: pond, parents: [shade, ivy], as: two}
  - fuse: {in: tarn, parents: [ribs, wisp], as: three}
  - expect: {rejected: locked}  # a Death Knight needs a Lich
  - wait: 1d
  - expect: {inhabitants.one.kind: goblin-shaman, inhabitants.two.kind: haunted-tree}
