# High is 50 and Legendary is 90. rules/reputation.yaml says how each is earned and what it does.
- {id: terror, kind: reputation, storage: 100, description: Earned by frightening rooms and by crushing invaders.}
- {id: wealth, kind: reputation, storage: 100, description: Earned by a full treasury and by prestige.}
- {id: knowledge, kind: reputation, storage: 100, description: Earned by a large stock of Research.}
- {id: harmony, kind: reputation, storage: 100, description: Earned by a varied dungeon with little Corruption.}
- {id: chaos, kind: reputation, storage: 100, description: Earned by high Corruption.}
