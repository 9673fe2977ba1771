# A skin changes only how a zombie looks.
- {id: golden-armor-skin, tags: [skin], of: zombie, item: golden-armor-skin, slot: skin}
- {id: pumpkin-head-skin, tags: [skin], of: zombie, item: pumpkin-head-skin, slot: skin}
- {id: demon-horns-skin, tags: [skin], of: zombie, item: demon-horns-skin, slot: skin}
