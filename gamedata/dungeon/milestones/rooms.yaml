# Other ways to open a room than by research.

- id: known-for-terror          # the Torture Chamber
  when: {stock: {terror: {atLeast: 50}}}

- id: known-for-wealth          # the Treasure Vault
  when: {stock: {wealth: {atLeast: 50}}}

- id: ten-fusions               # the Breeding Pits
  when: {stock: {fusions: {atLeast: 10}}}

- id: three-uniques             # the Throne Room
  when: {inhabitants: {is: unique, atLeast: 3}}

- id: living-legend             # the Throne Room
  when:
    any:
      - stock: {terror: {atLeast: 90}}
      - stock: {wealth: {atLeast: 90}}
      - stock: {knowledge: {atLeast: 90}}
      - stock: {harmony: {atLeast: 90}}
      - stock: {chaos: {atLeast: 90}}

# Events and invasions reach these.
- id: lake-found                # the Underground Lake
- id: ancient-power             # the Ley Line Nexus
- id: flawless-defense          # the Advanced Barracks
