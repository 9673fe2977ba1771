# A trap that has sprung is a wreck, and `repair` sets it again.
- id: spike-pit
  description: A cheap, hidden trap for raiders. Repair it to set it again.
  tags: [trap]
  shape: 1x1
  form: flat
  requires: {level: {atLeast: 5}}
  cost: {rotten-wood: 4, bones: 4}
  unit: spike-pit
- id: steel-trap
  description: Bites hard, and stuns the raider who finds it. Repair it to set it again.
  tags: [trap]
  shape: 1x1
  form: flat
  requires: {researched: steel-traps}
  cost: {iron-scraps: 4}
  unit: steel-trap
- id: landmine
  description: Goes off under a raider, and hurts friend and foe around him.
  tags: [trap]
  shape: 1x1
  form: flat
  requires: {level: {atLeast: 21}}
  cost: {gunpowder: 1, iron-scraps: 1}
  unit: landmine
- id: toxic-moat
  description: Poisons the raiders who wade through it.
  tags: [trap]
  shape: 1x1
  form: flat
  requires: {level: {atLeast: 25}}
  cost: {radioactive-waste: 1}
  unit: toxic-moat
- id: arrow-trap
  description: Shoots at raiders in range, and needs nobody to work it.
  tags: [trap]
  shape: 1x1
  requires: {level: {atLeast: 10}}
  cost: {rotten-wood: 20, iron-scraps: 4}
  unit: arrow-trap
- id: graveyard-guardian
  description: A sturdy sentinel that strikes raiders from afar and terrifies humans who come close.
  shape: 1x1
  requires: {level: {atLeast: 20}}
  cost: {necrostone: 2, soul-fragment: 2}
  unit: graveyard-guardian
- id: cannon
  description: Shells raiders slowly and from far off. The blast is not particular about whom it hits.
  shape: 1x1
  cost: {cannon-barrel: 1, gunpowder: 4, rotten-wood: 20}
  limit: 4
  unit: cannon
- id: summoning-circle
  description: Sends out a Skeleton to fight when the farm is raided.
  shape: 2x2
  form: flat
  requires: {researched: bone-rituals}
  cost: {bones: 60, soul-fragment: 1}
  unit: skeleton
- id: decoy-chest
  description: Looks worth robbing, and sends the raiders who fall for it home empty-handed.
  shape: 1x1
  requires: {level: {atLeast: 6}}
  cost: {rotten-wood: 15}
  limit: 3
  hoard: decoy
- {id: waypoint, shape: 1x1, form: flat, cost: {bones: 1}, description: Patrols walk from one to another.}
- id: guard-post
  description: Zombies posted here hold the spot in a raid, which makes it good for plugging a gap.
  shape: 1x1
  form: flat
  requires: {level: {atLeast: 5}}
  cost: {rotten-wood: 10}
  posts: 2
  rules:
    - {id: on-guard, modify: {guard: 1}}
- id: watchtower
  description: A post for guards, from which those who shoot reach further and in safety.
  shape: 2x2
  requires: {level: {atLeast: 12}}
  cost: {rotten-wood: 40, stone: 20}
  posts: 2
  rules:
    - {id: on-guard, modify: {guard: 1}}
    - {id: high-ground, while: {event: under-attack}, to: {is: ranged}, modify: {range: 4}}
- id: alarm-bell
  description: Ring it, and for a while every idle or following zombie will defend the farm.
  shape: 1x1
  requires: {level: {atLeast: 8}}
  cost: {iron-scraps: 5}
  limit: 1
  rules:
    - {id: ring-the-bell, on: use, cost: {energy: 5}, do: [event: alarm]}
