- id: scourge-of-villages
  tags: [warlord]
  kind: achievement
  when: {every: village}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 50, soul-essence: 2}]}
- id: not-a-scratch
  tags: [warlord]
  kind: achievement
  when: {stock: {flawless-wins: {atLeast: 1}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 30}]}
- id: flawless-ten
  tags: [warlord]
  kind: achievement
  when: {stock: {flawless-wins: {atLeast: 10}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 100, soul-essence: 3}]}
- id: thousand-slain
  tags: [warlord]
  kind: achievement
  when: {done: {slay: {atLeast: 1000}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 1000, soul-essence: 10}]}
- id: one-of-a-kind
  tags: [warlord]
  kind: achievement
  when: {stock: {flawless-wins: {atLeast: 1}}, battle: {against: [town, fortress, castle], kinds: {atMost: 1}, losses: {atMost: 0}}, conquered: town}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 200}]}
- id: bloodless-crown
  tags: [warlord]
  kind: achievement
  when: {stock: {flawless-wins: {atLeast: 1}}, battle: {against: capital, losses: {atMost: 0}}, conquered: capital-city}
  rules:
    - {id: reward, on: start, do: [gain: {soul-essence: 25}]}
- id: full-muster
  tags: [warlord]
  kind: achievement
  when: {stock: {full-musters: {atLeast: 1}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 300, soul-essence: 3}]}
- id: swift-conquest
  tags: [warlord]
  kind: achievement
  when: {conquered: capital-city, stock: {days-to-the-capital: {atLeast: 1, atMost: 180}}}
  rules:
    - {id: reward, on: start, do: [gain: {soul-essence: 10}]}
