# Each of these comes alone.

- id: world-boss
  description: What was asleep under the tenth floor.
  weights: [{weight: 8, if: {floors: {atLeast: 10}}}]
  size: [0, 0]
  leader: primordial-titan
  rules:
    - {id: titans-heart, name: Titan's Heart, on: held, while: {outcome: leader-fell}, do: [{gain: {essence: 100, gold: 300}}]}

- id: void-incursion
  description: Something has come through from the other side.
  size: [0, 0]
  leader: void-stalker

- id: demon-betrayal
  description: The Demon Lord no longer cares for its bargain. If it wins, the dungeon is its own.
  size: [0, 0]
  leader: rebel-demon
  rules:
    - {id: usurpation, on: lost, do: [{reach: usurped}]}
