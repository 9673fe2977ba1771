rooms:
  gold-mine:
    produces: {gold: 15/hour}
