farm:
  buildings:
    zombie-plot:
      cost: {bones: 7}
