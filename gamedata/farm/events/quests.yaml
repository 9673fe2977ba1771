# Quests that repeat. One is drawn each morning, and one each week.
- id: daily-harvest
  hint: Harvest three zombies.
  duration: 1d
  goal: 3
  rules:
    - {id: counts, on: {after: harvest}, do: [progress]}
    - {id: reward, on: fulfilled, do: [gain: {dark-coins: 30, experience: 10}]}
- id: daily-meals
  hint: Feed three zombies by hand.
  duration: 1d
  goal: 3
  rules:
    - {id: counts, on: {after: feed}, do: [progress]}
    - {id: reward, on: fulfilled, do: [gain: {meat: 5, experience: 10}]}
- id: daily-clearing
  hint: Clear three tiles.
  duration: 1d
  goal: 3
  rules:
    - {id: counts, on: {after: clear}, do: [progress]}
    - {id: reward, on: fulfilled, do: [gain: {dark-coins: 20, experience: 10}]}
- id: daily-skirmish
  hint: Win a battle with three zombies or fewer.
  duration: 1d
  goal: 1
  rules:
    - {id: counts, on: {after: win}, while: {battle: {squad: {atMost: 3}}}, do: [progress]}
    - {id: reward, on: fulfilled, do: [gain: {runner-seed: 1, experience: 15}]}
- id: daily-outing
  hint: Travel to a region.
  duration: 1d
  goal: 1
  rules:
    - {id: counts, on: {after: travel}, do: [progress]}
    - {id: reward, on: fulfilled, do: [gain: {energy: 20, experience: 10}]}
- id: daily-experiment
  hint: Mutate a zombie in the lab.
  duration: 1d
  goal: 1
  rules:
    - {id: counts, on: {after: mutate}, do: [progress]}
    - {id: reward, on: fulfilled, do: [gain: {soul-essence: 1, experience: 20}]}
- id: weekly-conquest
  hint: Win three battles.
  duration: 7d
  goal: 3
  rules:
    - {id: counts, on: {after: win}, do: [progress]}
    - {id: reward, on: fulfilled, do: [gain: {dark-coins: 300, experience: 60}]}
- id: weekly-harvest
  hint: Harvest ten zombies of Silver quality or better.
  duration: 7d
  goal: 10
  rules:
    - {id: counts, on: {after: harvest}, each: zombie, to: {if: {not: {is: bronze}}}, do: [progress]}
    - {id: reward, on: fulfilled, do: [gain: {dark-essence: 1, experience: 60}]}
- id: weekly-delve
  hint: Clear a dungeon.
  duration: 7d
  goal: 1
  rules:
    - {id: counts, on: {after: delve}, do: [progress]}
    - {id: reward, on: fulfilled, do: [gain: {soul-essence: 2, experience: 80}]}
- id: weekly-crafts
  hint: Craft five things.
  duration: 7d
  goal: 5
  rules:
    - {id: counts, on: {after: craft}, do: [progress]}
    - {id: reward, on: fulfilled, do: [gain: {dark-coins: 150, experience: 40}]}
