id: alchemy-lab
description: Boils Crystals and Food down to Flux.
tier: 2
tags: [magic]
shape: |
  X.
  X.
  XX
cost: {crystals: 70, flux: 30}
requires: {researched: alchemy}
limits:
  - max: 2
    unless: {researched: alchemy-ii}
maxInhabitants: 1
baseFearLevel: 2

adjacencyBonuses:
  - id: running-water
    if: {some: {rooms: adjacent, is: water}}
    modify: {production: +30%}

rules:
  - id: conversion
    on: {work: 1h}
    switch: on
    cost: {crystals: 5, food: 5}
    do: [{gain: {flux: 1}}]
