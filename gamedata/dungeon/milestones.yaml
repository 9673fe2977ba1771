# A milestone stays reached, so pulling a room down or spending a stock locks nothing again.
milestones:
  - id: five-rooms            # allows a third Library
    when:
      rooms: {if: {not: {is: altar}}, atLeast: 5}

  - id: hundred-crystals      # opens the Mine's second tier of upgrades
    when: {earned: {crystals: {atLeast: 100}}}

  - id: ten-corruption        # opens the Soul Well
    when: {stock: {corruption: {atLeast: 10}}}

  - id: three-mines           # opens the Dark Forge
    when:
      rooms: {is: crystal-mine, atLeast: 3}

  - id: two-barracks          # opens the Training Grounds
    when:
      rooms: {is: barracks, atLeast: 2}

  - id: hundred-flux          # opens the Ley Line Nexus
    when: {stock: {flux: {atLeast: 100}}}
