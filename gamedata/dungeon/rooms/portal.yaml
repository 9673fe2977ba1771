id: portal
description: Joins any two floors in a single step, for friend and foe alike. It leaks.
tags: [magic, corrupting]
shape: 1x1
link: 60
cost: {flux: 100, essence: 30}
buildTime: 15h

rules:
  - {id: instant-travel, modify: {swift: true, delay: -1}}
  - {id: leakage, modify: {yields: {corruption: 1/hour}}}

  - id: escape-route
    while: {is: working}
    to: {inhabitants: dungeon}
    stack: escape-route
    modify: {evasion: +5%}
