bots:
  - id: careful
    priorities: [harvest, plant: apple]
  - id: gambler
    priorities: [harvest, plant: peach, plant: cherry]
