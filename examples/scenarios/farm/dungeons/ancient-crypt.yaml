# The levers of the gallery open the sanctum of the Crypt Lich.
ruleset: farm
setup:
  quiet: true
  cleared: true
  level: 40
  zombies:
    - {as: k, kind: zombie-king, count: 4, personality: loyal}
commands:
  - travel: forgotten-cemetery
  - enter: {dungeon: ancient-crypt, party: [k-1, k-2, k-3]}
  - pet: k-1
  - expect: {rejected: absent}
  - explore: sanctum
  - expect: {rejected: locked}
  - explore: gallery
  - pull: skull
  - pull: bell
  - expect: {zombies.k-1.wounds: 10%, zombies.k-4.wounds: 0%, delve.levers: [bell, candle, skull]}
  - pull: skull
  - pull: candle
  - pull: bell
  - explore: ossuary
  - fight: 3600
  - explore: sanctum
  - fight: 3600
  - expect: {delve: null, dungeons: [ancient-crypt], storage.energy: 190, resources.mystery-seed: 1, resources.corpse-dust: 3}
  - enter: {dungeon: ancient-crypt, party: [k-4]}
  - expect: {rejected: cooling-down}
