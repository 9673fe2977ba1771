id: hybrids
description: Five hybrids whose parents can be hired.
priorities:
  - fuse: {kind: hobgoblin}
  - fuse: {kind: spore-kobold}
  - fuse: {kind: skeleton-tinkerer}
  - fuse: {kind: goblin-shaman}
  - fuse: {kind: fungal-undead}
