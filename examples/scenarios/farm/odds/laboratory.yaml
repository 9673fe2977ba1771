# A catalyst works 60, 60, 80 or 50% of the time, and a failure wounds.
ruleset: farm
setup:
  quiet: true
  cleared: true
  level: 49
  skills: {mad-scientist: 1}
  resources: {experience: 73495, radioactive-waste: 40, primal-essence: 10}
  buildings:
    - {as: lab, kind: mutation-lab, at: [0, 10]}
    - {kind: wooden-fence, at: [3, 10]}
    - {kind: mausoleum, at: [10, 10], level: 2}
    - {kind: mausoleum, at: [14, 10], level: 2}
  zombies: [{as: z, kind: shambler, count: 42}]
commands:
  - mutate: {in: lab, zombie: z-1, catalyst: radioactive-waste}
  - wait: 2h
  - mutate: {in: lab, zombie: z-2, catalyst: radioactive-waste}
  - wait: 2h
  - mutate: {in: lab, zombie: z-3, catalyst: radioactive-waste}
  - wait: 2h
  - mutate: {in: lab, zombie: z-4, catalyst: radioactive-waste}
  - wait: 2h
  - mutate: {in: lab, zombie: z-5, catalyst: radioactive-waste}
  - wait: 2h
  - mutate: {in: lab, zombie: z-6, catalyst: radioactive-waste}
  - wait: 2h
  - mutate: {in: lab, zombie: z-7, catalyst: radioactive-waste}
  - wait: 2h
  - mutate: {in: lab, zombie: z-8, catalyst: radioactive-waste}
  - wait: 2h
  - mutate: {in: lab, zombie: z-9, catalyst: radioactive-waste}
  - wait: 2h
  - mutate: {in: lab, zombie: z-10, catalyst: radioactive-waste}
  - wait: 2h
  - mutate: {in: lab, zombie: z-11, catalyst: radioactive-waste}
  - wait: 2h
  - mutate: {in: lab, zombie: z-12, catalyst: radioactive-waste}
  - wait: 2h
  - mutate: {in: lab, zombie: z-13, catalyst: radioactive-waste}
  - wait: 2h
  - mutate: {in: lab, zombie: z-14, catalyst: radioactive-waste}
  - wait: 2h
  - mutate: {in: lab, zombie: z-15, catalyst: radioactive-waste}
  - wait: 2h
  - mutate: {in: lab, zombie: z-16, catalyst: radioactive-waste}
  - wait: 2h
  - mutate: {in: lab, zombie: z-17, catalyst: radioactive-waste}
  - wait: 2h
  - mutate: {in: lab, zombie: z-18, catalyst: radioactive-waste}
  - wait: 2h
  - mutate: {in: lab, zombie: z-19, catalyst: radioactive-waste}
  - wait: 2h
  - mutate: {in: lab, zombie: z-20, catalyst: radioactive-waste}
  - wait: 2h
  - mutate: {in: lab, zombie: z-21, catalyst: radioactive-waste}
  - wait: 2h
  - mutate: {in: lab, zombie: z-22, catalyst: radioactive-waste}
  - wait: 2h
  - mutate: {in: lab, zombie: z-23, catalyst: radioactive-waste}
  - wait: 2h
  - mutate: {in: lab, zombie: z-24, catalyst: radioactive-waste}
  - wait: 2h
  - mutate: {in: lab, zombie: z-25, catalyst: radioactive-waste}
  - wait: 2h
  - mutate: {in: lab, zombie: z-26, catalyst: radioactive-waste}
  - wait: 2h
  - mutate: {in: lab, zombie: z-27, catalyst: radioactive-waste}
  - wait: 2h
  - mutate: {in: lab, zombie: z-28, catalyst: radioactive-waste}
  - wait: 2h
  - mutate: {in: lab, zombie: z-29, catalyst: radioactive-waste}
  - wait: 2h
  - mutate: {in: lab, zombie: z-30, catalyst: radioactive-waste}
  - wait: 2h
  - mutate: {in: lab, zombie: z-31, catalyst: radioactive-waste}
  - wait: 2h
  - mutate: {in: lab, zombie: z-32, catalyst: radioactive-waste}
  - wait: 2h
  - mutate: {in: lab, zombie: z-33, catalyst: radioactive-waste}
  - wait: 2h
  - mutate: {in: lab, zombie: z-34, catalyst: radioactive-waste}
  - wait: 2h
  - mutate: {in: lab, zombie: z-35, catalyst: radioactive-waste}
  - wait: 2h
  - mutate: {in: lab, zombie: z-36, catalyst: radioactive-waste}
  - wait: 2h
  - mutate: {in: lab, zombie: z-37, catalyst: primal-essence}
  - wait: 1d
  - mutate: {in: lab, zombie: z-38, catalyst: primal-essence}
  - wait: 1d
  - mutate: {in: lab, zombie: z-39, catalyst: primal-essence}
  - wait: 1d
  - mutate: {in: lab, zombie: z-40, catalyst: primal-essence}
  - wait: 1d
  - mutate: {in: lab, zombie: z-41, catalyst: primal-essence}
  - wait: 1d
  - mutate: {in: lab, zombie: z-42, catalyst: primal-essence}
  - wait: 1d
  - expect: {done.mutate: {atLeast: 20}, milestones: {lab-coat: true, twenty-experiments: true, apex-predator: true}, level: {atLeast: 50}}
