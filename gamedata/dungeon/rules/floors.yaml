- id: near-the-surface
  to: {rooms: dungeon, if: {depth: {atMost: 1}}}
  modify: {output: {food: +20%, corruption: -10%}}
