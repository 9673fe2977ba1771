# A character who has become a friend moves into the home that is built for him.
- id: scientists-shack
  name: "Scientist's Shack"
  description: Houses the Mad Scientist, who makes your Mutation Labs quicker and surer.
  tags: [residence]
  shape: 2x2
  requires: {reached: test-subject}
  cost: {rotten-wood: 40, glass: 10}
  buildTime: 4h
  limit: 1
  rules:
    - {id: at-home, on: {every: 1d}, at: 8h, do: [event: mad-scientist]}
    - {id: runs-the-lab, within: 250, to: {is: mutation-lab}, modify: {work: 25%}}
    - {id: steadies-the-needle, within: 250, modify: {labSuccess: 10%}}
- id: collectors-workshop
  name: "Collector's Workshop"
  description: Houses the Bone Collector, who trades from home and speeds up your Bone Mills.
  tags: [residence]
  shape: 2x2
  requires: {reached: a-fine-collection}
  cost: {rotten-wood: 20, bones: 80}
  buildTime: 4h
  limit: 1
  rules:
    - {id: at-home, on: {every: 3d}, at: 8h, do: [event: bone-collector]}
    - {id: tinkers, within: 250, to: {is: bone-mill}, modify: {work: 50%}}
- id: keepers-lodge
  name: "Keeper's Lodge"
  description: Houses the Grave Keeper, who improves the crops nearby and sweeps up Corpse Dust.
  tags: [residence]
  shape: 2x2
  requires: {reached: keepers-secret}
  cost: {rotten-wood: 30, stone: 30}
  buildTime: 4h
  limit: 1
  rules:
    - {id: tends-the-graves, within: 6, modify: {score: 5}}
    - {id: sweeps-up, on: {every: 2d}, at: 8h, do: [gain: {corpse-dust: 1}]}
- id: spirit-shrine
  name: "Spirit Shrine"
  description: Gives the Wandering Spirit a home. It pays its rent in Soul Fragments.
  tags: [residence]
  shape: 2x2
  requires: {reached: laid-to-rest}
  cost: {stone: 40, soul-fragment: 2}
  buildTime: 4h
  limit: 1
  rules:
    - {id: offerings, on: {every: 5d}, at: 8h, do: [gain: {soul-fragment: 1}]}
- id: merchants-stall
  name: "Merchant's Stall"
  description: Brings the Death Merchant to the farm on regular days.
  tags: [residence]
  shape: 2x2
  requires: {reached: valued-customer}
  cost: {rotten-wood: 30, cloth: 20}
  buildTime: 4h
  limit: 1
  rules:
    - {id: opens, on: {every: 5d}, at: 8h, do: [event: death-merchant]}
- id: goblin-camp
  name: "Goblin Camp"
  description: Gives the goblins a pitch, so that the Merchant Caravan calls more often.
  tags: [residence]
  shape: 2x2
  requires: {reached: goblin-partners}
  cost: {rotten-wood: 30, cloth: 10}
  buildTime: 4h
  limit: 1
  rules:
    - {id: market-day, on: {every: 7d}, at: 8h, do: [event: merchant-caravan]}
