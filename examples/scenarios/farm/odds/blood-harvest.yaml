# One harvest in ten under a Blood Moon gives a blood zombie, and with Harvest Soul one in ten a soul.
ruleset: farm
setup:
  quiet: true
  cleared: true
  level: 15
  events: [blood-moon]
  time: {day: 31, hour: 8}
  plots: [{as: p, at: [0, 0], size: [8, 4], seed: shambler-seed, ripe: true, statuses: [bone-meal]}]
commands:
  - harvest: p-1
  - harvest: p-2
  - harvest: p-3
  - harvest: p-4
  - harvest: p-5
  - harvest: p-6
  - harvest: p-7
  - harvest: p-8
  - harvest: p-9
  - harvest: p-10
  - harvest: p-11
  - harvest: p-12
  - harvest: p-13
  - harvest: p-14
  - harvest: p-15
  - harvest: p-16
  - harvest: p-17
  - harvest: p-18
  - harvest: p-19
  - harvest: p-20
  - harvest: p-21
  - harvest: p-22
  - harvest: p-23
  - harvest: p-24
  - harvest: p-25
  - harvest: p-26
  - harvest: p-27
  - harvest: p-28
  - harvest: p-29
  - harvest: p-30
  - harvest: p-31
  - harvest: p-32
  - expect: {done.harvest: 32, resources.soul-fragment: {atLeast: 1}}
