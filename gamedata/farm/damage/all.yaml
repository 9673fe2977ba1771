- {id: physical, description: "Plain blows, which now and then knock the victim back.", shoves: 3%}
- id: toxic
  description: Seeps partly through armour and poisons, but does less to the dead and to structures.
  pierces: 50%
  against: {undead: 0.5, construct: 0.5, zombie: 0.5}
  inflicts: {poisoned: 100%}
- id: fire
  description: May set its victim Burning, and halts regeneration. Tree Zombies suffer most.
  against: {armoured: 0.8, tree-zombie: 1.5}
  inflicts: {burning: 50%}
  sears: 3
- id: dark
  description: Ignores armour and may confuse. Villagers suffer badly, and the disciplined much less.
  pierces: 100%
  against: {villager: 1.5, disciplined: 0.6}
  inflicts: {confused: 10%}
- {id: explosive, description: A blast that does its best work on walls and towers., against: {construct: 3}}
- id: holy
  description: The bane of the dead. It may stun or weaken, and halts regeneration.
  against: {zombie: 2, undead: 2}
  inflicts: {stunned: 10%, weakened: 20%}
  sears: 3
- {id: blood-loss, description: What Bleeding does. The dead miss their blood less than the living., against: {zombie: 0.5, undead: 0.5}}
