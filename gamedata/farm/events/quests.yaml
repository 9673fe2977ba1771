# Quests that repeat. One is drawn each morning, and one each week.
- id: daily-harvest
  description: Today's task is to harvest a few zombies of any kind, for Dark Coins.
  hint: Harvest three zombies.
  duration: 1d
  goal: 3
  rules:
    - {id: counts, on: {after: harvest}, do: [progress]}
    - {id: reward, on: fulfilled, do: [gain: {dark-coins: 30, experience: 10}]}
- id: daily-shamblers
  description: There are Dark Coins today for plain, honest Shamblers.
  hint: Grow four Shamblers.
  duration: 1d
  goal: 4
  rules:
    - {id: counts, on: {after: harvest}, each: zombie, to: {is: shambler}, do: [progress]}
    - {id: reward, on: fulfilled, do: [gain: {dark-coins: 30, experience: 10}]}
- id: daily-runners
  description: Runners harvested today can earn you a Mystery Seed.
  hint: Grow two Runners.
  duration: 1d
  goal: 2
  rules:
    - {id: counts, on: {after: harvest}, each: zombie, to: {is: runner}, do: [progress]}
    - {id: reward, on: fulfilled, do: [gain: {mystery-seed: 1, experience: 10}]}
- id: daily-brutes
  description: A bounty on fresh Brutes, good for today only.
  hint: Grow two Brutes.
  duration: 1d
  goal: 2
  rules:
    - {id: counts, on: {after: harvest}, each: zombie, to: {is: brute}, do: [progress]}
    - {id: reward, on: fulfilled, do: [gain: {dark-coins: 60, experience: 15}]}
- id: daily-supplies
  description: Someone will pay well today for Rotten Wood and Bones.
  hint: Collect 50 wood and 50 bones, and hand them in.
  duration: 1d
  goal: 1
  rules:
    - {id: hand-in-supplies, on: use, cost: {rotten-wood: 50, bones: 50}, do: [progress]}
    - {id: reward, on: fulfilled, do: [gain: {dark-coins: 150, experience: 15}]}
- id: daily-meals
  description: Serve some meals yourself today, and get Meat for your trouble.
  hint: Feed three zombies by hand.
  duration: 1d
  goal: 3
  rules:
    - {id: counts, on: {after: feed}, do: [progress]}
    - {id: reward, on: fulfilled, do: [gain: {meat: 5, experience: 10}]}
- id: daily-clearing
  description: A day for tidying the farm, with a little pay in it.
  hint: Clear three tiles.
  duration: 1d
  goal: 3
  rules:
    - {id: counts, on: {after: clear}, do: [progress]}
    - {id: reward, on: fulfilled, do: [gain: {dark-coins: 20, experience: 10}]}
- id: daily-skirmish
  description: A victory with a small squad today earns a Runner Seed.
  hint: Win a battle with three zombies or fewer.
  duration: 1d
  goal: 1
  rules:
    - {id: counts, on: {after: win}, while: {battle: {squad: {atMost: 3}}}, do: [progress]}
    - {id: reward, on: fulfilled, do: [gain: {runner-seed: 1, experience: 15}]}
- id: daily-outing
  description: Get away from the farm today, and be repaid in Energy.
  hint: Travel to a region.
  duration: 1d
  goal: 1
  rules:
    - {id: counts, on: {after: travel}, do: [progress]}
    - {id: reward, on: fulfilled, do: [gain: {energy: 20, experience: 10}]}
- id: daily-experiment
  description: A day's work in the Mutation Lab, paid in Soul Essence.
  hint: Mutate a zombie in the lab.
  duration: 1d
  goal: 1
  rules:
    - {id: counts, on: {after: mutate}, do: [progress]}
    - {id: reward, on: fulfilled, do: [gain: {soul-essence: 1, experience: 20}]}
- id: weekly-conquest
  description: A week for sacking settlements, with a purse at the end of it.
  hint: Win three sieges of settlements.
  duration: 7d
  goal: 3
  rules:
    - {id: counts, on: {after: win}, while: {battle: {against: [village, graveyard, town, fortress, castle, capital]}}, do: [progress]}
    - {id: reward, on: fulfilled, do: [gain: {dark-coins: 300, experience: 60}]}
- id: weekly-harvest
  description: Well-grown zombies earn Dark Essence this week.
  hint: Harvest ten zombies of Silver quality or better.
  duration: 7d
  goal: 10
  rules:
    - {id: counts, on: {after: harvest}, each: zombie, to: {if: {not: {is: bronze}}}, do: [progress]}
    - {id: reward, on: fulfilled, do: [gain: {dark-essence: 1, experience: 60}]}
- id: weekly-delve
  description: Soul Essence is on offer this week for beating a dungeon's master.
  hint: Clear a dungeon that has a boss.
  duration: 7d
  goal: 1
  rules:
    - {id: counts, on: {after: delve}, while: {battle: {against: [crypt-lich, war-machine, mutant-blob, last-bishop, mad-king]}}, do: [progress]}
    - {id: reward, on: fulfilled, do: [gain: {soul-essence: 2, experience: 80}]}
- id: weekly-crafts
  description: Keep your workshops busy this week, and be paid for it.
  hint: Craft five things.
  duration: 7d
  goal: 5
  rules:
    - {id: counts, on: {after: craft}, do: [progress]}
    - {id: reward, on: fulfilled, do: [gain: {dark-coins: 150, experience: 40}]}
- id: weekly-veteran
  description: Bring another zombie to the top of its profession this week.
  hint: Raise a zombie to level 10.
  duration: 7d
  goal: 1
  rules:
    - {id: old-hands, on: start, to: {if: {ownLevel: {atLeast: 10}}}, do: [status: veteran]}
    - {id: counts, on: {every: 6h}, to: {if: {ownLevel: {atLeast: 10}, not: {is: veteran}}}, count: 1, do: [status: veteran, progress]}
    - {id: reward, on: fulfilled, do: [gain: {soul-essence: 1, experience: 60}]}
