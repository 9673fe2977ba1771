- id: scourge-of-villages
  description: No village has escaped your attention.
  tags: [warlord]
  kind: achievement
  when: {every: village}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 50, soul-essence: 2}]}
- id: not-a-scratch
  description: You won a battle and brought everyone home.
  tags: [warlord]
  kind: achievement
  when: {stock: {flawless-wins: {atLeast: 1}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 30}]}
- id: flawless-ten
  description: Victory has followed victory without a funeral.
  tags: [warlord]
  kind: achievement
  when: {stock: {flawless-wins: {atLeast: 10}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 100, soul-essence: 3}]}
- id: thousand-slain
  description: The Gravediggers cannot keep up with you.
  tags: [warlord]
  kind: achievement
  when: {done: {slay: {atLeast: 1000}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 1000, soul-essence: 10}]}
- id: one-of-a-kind
  description: A single kind of zombie took a town or better, and none fell.
  tags: [warlord]
  kind: achievement
  when: {stock: {flawless-wins: {atLeast: 1}}, battle: {against: [town, fortress, castle], kinds: {atMost: 1}, losses: {atMost: 0}}, conquered: town}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 200}]}
- id: bloodless-crown
  description: The Capital City fell, and not one of your zombies did.
  tags: [warlord]
  kind: achievement
  when: {stock: {flawless-wins: {atLeast: 1}}, battle: {against: capital, losses: {atMost: 0}}, conquered: capital-city}
  rules:
    - {id: reward, on: start, do: [gain: {soul-essence: 25}]}
- id: full-muster
  description: One of each main kind marched together, and won a great siege.
  tags: [warlord]
  kind: achievement
  when: {stock: {full-musters: {atLeast: 1}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 300, soul-essence: 3}]}
- id: swift-conquest
  description: You took the Capital City in remarkably good time.
  tags: [warlord]
  kind: achievement
  when: {conquered: capital-city, stock: {days-to-the-capital: {atLeast: 1, atMost: 180}}}
  rules:
    - {id: reward, on: start, do: [gain: {soul-essence: 10}]}
