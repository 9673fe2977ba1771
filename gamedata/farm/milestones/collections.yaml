- id: every-kind
  description: You have had every zombie that a collector could want.
  tags: [collection]
  kind: achievement
  when: {every: collectable}
  rules:
    - {id: reward, on: start, do: [gain: {soul-essence: 10}]}
- id: every-mutation
  description: No mutation is new to you any more.
  tags: [collection]
  kind: achievement
  when: {every: mutation}
  rules:
    - {id: reward, on: start, do: [gain: {soul-essence: 10}]}
- id: every-settlement
  description: Nowhere on the map has been spared.
  tags: [collection]
  kind: achievement
  when: {all: [{every: village}, {every: town}, {every: fortress}, {every: castle}, {every: capital}, {every: graveyard}]}
  rules:
    - {id: reward, on: start, do: [gain: {soul-essence: 10}]}
- id: every-corner
  description: You have seen every region and cleared every dungeon.
  tags: [collection]
  kind: achievement
  when: {all: [{every: explorer}, {every: dungeon}]}
  rules:
    - {id: reward, on: start, do: [gain: {soul-essence: 10}]}
- id: every-friend
  description: Everyone odd for miles around thinks well of you.
  tags: [collection]
  kind: achievement
  when: {every: friendship}
  rules:
    - {id: reward, on: start, do: [gain: {soul-essence: 10}]}
- id: complete-collection
  description: Nothing is left to collect, except a King Seed.
  tags: [perfection]
  kind: achievement
  when: {every: collection}
  rules:
    - {id: reward, on: start, do: [gain: {king-seed: 1}]}
- id: perfect-farm
  description: Your farm is happy, tidy, handsome and complete.
  tags: [perfection]
  kind: achievement
  when: {rating: {atLeast: 100}}
  rules:
    - {id: reward, on: start, do: [gain: {soul-essence: 25, trophy: 1}]}
- id: ten-happy-days
  description: A whole horde has stayed cheerful, day after day.
  tags: [perfection]
  kind: achievement
  when: {stock: {happy-days: {atLeast: 10}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 100, soul-essence: 1}]}
- id: little-community
  description: Your friends have all come to live on the farm.
  tags: [perfection]
  kind: achievement
  when: {buildings: {is: residence, atLeast: 6}}
  rules:
    - {id: reward, on: start, do: [gain: {soul-essence: 5}]}
- id: every-achievement
  description: You have done it all, and may sit down.
  kind: achievement
  when:
    all:
      - {every: perfection}
      - {every: collection}
      - {every: construction}
      - {every: defender}
      - {every: discovery}
      - {every: explorer}
      - {every: horde-master}
      - {every: mad-science}
      - {every: survivor}
      - {every: warlord}
  rules:
    - {id: reward, on: start, do: [gain: {soul-essence: 50, trophy: 1}]}
