- id: every-kind
  tags: [collection]
  kind: achievement
  when: {every: collectable}
  rules:
    - {id: reward, on: start, do: [gain: {soul-essence: 10}]}
- id: every-mutation
  tags: [collection]
  kind: achievement
  when: {every: mutation}
  rules:
    - {id: reward, on: start, do: [gain: {soul-essence: 10}]}
- id: every-settlement
  tags: [collection]
  kind: achievement
  when: {all: [{every: village}, {every: town}, {every: fortress}, {every: castle}, {every: capital}, {every: graveyard}]}
  rules:
    - {id: reward, on: start, do: [gain: {soul-essence: 10}]}
- id: every-corner
  tags: [collection]
  kind: achievement
  when: {all: [{every: explorer}, {every: dungeon}]}
  rules:
    - {id: reward, on: start, do: [gain: {soul-essence: 10}]}
- id: every-friend
  tags: [collection]
  kind: achievement
  when: {every: friendship}
  rules:
    - {id: reward, on: start, do: [gain: {soul-essence: 10}]}
- id: complete-collection
  tags: [perfection]
  kind: achievement
  when: {every: collection}
  rules:
    - {id: reward, on: start, do: [gain: {king-seed: 1}]}
- id: perfect-farm
  tags: [perfection]
  kind: achievement
  when: {rating: {atLeast: 100}}
  rules:
    - {id: reward, on: start, do: [gain: {soul-essence: 25, trophy: 1}]}
- id: ten-happy-days
  tags: [perfection]
  kind: achievement
  when: {stock: {happy-days: {atLeast: 10}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 100, soul-essence: 1}]}
- id: little-community
  tags: [perfection]
  kind: achievement
  when: {buildings: {is: residence, atLeast: 6}}
  rules:
    - {id: reward, on: start, do: [gain: {soul-essence: 5}]}
- id: every-achievement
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
