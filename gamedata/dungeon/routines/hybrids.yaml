id: hybrids
description: Hybrids whose parents can be hired.
priorities:
  - fuse: {kind: hobgoblin}
  - fuse: {kind: slime-hybrid}
  - fuse: {kind: spore-kobold}
  - fuse: {kind: skeleton-tinkerer}
  - fuse: {kind: goblin-shaman}
  - fuse: {kind: fungal-undead}
