id: stairs
description: Joins a floor to the next.
shape: 1x1
link: 1
cost: {crystals: 20}
buildTime: 5h
rules:
  - {id: single-file, modify: {frontage: +2}}
  - {id: hard-to-reach, while: {depth: {atLeast: 7, atMost: 9}}, modify: {delay: +1}}
