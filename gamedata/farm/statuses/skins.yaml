# A skin changes only how a zombie looks.
- id: golden-armor-skin
  description: All shine and no protection. It changes only how the zombie looks.
  tags: [skin]
  of: zombie
  item: golden-armor-skin
  slot: skin
- {id: pumpkin-head-skin, description: "Wears a pumpkin, purely for show.", tags: [skin], of: zombie, item: pumpkin-head-skin, slot: skin}
- {id: demon-horns-skin, description: "The horns look fearsome, and do nothing else.", tags: [skin], of: zombie, item: demon-horns-skin, slot: skin}
