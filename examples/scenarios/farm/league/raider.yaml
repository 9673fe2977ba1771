# A mustered squad is away until its raid is settled, or it is called back.
ruleset: farm
setup:
  quiet: true
  cleared: true
  level: 6
  zombies: [{as: z, kind: brute, count: 3, personality: loyal}]
commands:
  - muster: {farm: ash, squad: [z-1, z-2, z-3]}
  - expect: {zombies.z-1.duty: abroad}
  - settle: "{}"
  - expect: {rejected: bad-receipt}
  - return
  - expect: {zombies.z-1.duty: roam}
