id: royal-tomb
description: The Mad King lies behind deadly traps, with Ancient Seeds and Royal Blood.
requires: {visiting: frozen-tundra, level: {atLeast: 35}}
cost: {energy: 20}
recovers: 60d
entrance: gate
vault: throne
rooms:
  - {id: gate, description: The tomb's entrance is grand and unguarded., doors: [causeway]}
  - id: causeway
    description: The royal road was not meant to be walked twice.
    trap: 25%
    deadly: 25%
    disarmed: {learnt: fortitude}
    doors: [guardroom, hall-of-kings]
  - {id: guardroom, description: The Royal Guard stands watch over the Jewels., guards: royal-guard, doors: [chapel], loot: {jewels: 4, corpse-dust: 8}}
  - id: hall-of-kings
    description: A dynasty in stone, each with a lever.
    levers: [founder, conqueror, builder, madman]
    hint: "One made the realm, one widened it, one walled it, one lost it."
    trap: 20%
    deadly: 10%
  - {id: chapel, description: A last place to mend before the throne., heals: 60%, doors: [throne]}
  - {id: throne, description: The Mad King has never abdicated., keys: [hall-of-kings], guards: mad-king, loot: {ancient-seed: 2, royal-blood: 2}}
