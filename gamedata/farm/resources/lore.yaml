# One lies behind the puzzle of each region.
- {id: sextons-ledger, name: "Sexton's Ledger", kind: item, storage: 1, description: "Every burial for a century, and in a later hand, the date on which each one left."}
- {id: huntsmans-letter, name: "Huntsman's Letter", kind: item, storage: 1, description: "He saw what the royal wagons buried in the woods, and meant to tell."}
- {id: last-bulletin, name: "Last Bulletin", kind: item, storage: 1, description: "It orders everyone to stay indoors and drink only from the royal wells."}
- {id: foremans-log, name: "Foreman's Log", kind: item, storage: 1, description: "Forty barrels a week went to the palace, and none came back empty."}
- {id: sealed-orders, name: "Sealed Orders", kind: item, storage: 1, description: "The garrison was to guard the Royal Tomb against whatever came out of it."}
- {id: lords-testament, name: "Necromancer Lord's Testament", kind: item, storage: 1, description: "He taught a king to raise the dead, and regretted only the fee."}
