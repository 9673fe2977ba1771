id: elevator
name: Elevator Shaft
description: Spans up to four floors, quickly, for as long as it is kept in repair.
shape: 1x1
link: 4
cost: {crystals: 50, flux: 20}
buildTime: 10h

rules:
  - {id: fast-travel, modify: {swift: true}}

  - id: maintenance
    on: {every: 1d}
    while: {pace: brisk}
    cost: {crystals: 5}
    do: [{status: greased}]
    else: [{damage: 20%}, {plunder: {solvent-days: 100%}}]
  - id: overhaul
    on: {every: 10d}
    while: {not: {pace: brisk}}
    cost: {crystals: 5}
    do: [{status: greased}]
    else: [{damage: 20%}, {plunder: {solvent-days: 100%}}]
