- id: defence
  description: A wall around the Hut with one gap, guards in the gap, and traps and towers before it.
  priorities:
    - build: {kind: guard-post, upTo: 1}
    - {build: {kind: stone-wall, upTo: 15}, if: {built: guard-post}}
    - {build: {kind: spike-pit, upTo: 3}, if: {built: guard-post}}
    - {build: {kind: arrow-trap, upTo: 3}, if: {built: watchtower}}
    - build: {kind: watchtower, upTo: 1}
    - {build: {kind: watchtower, upTo: 2}, if: {built: command-center}}
    - build: {kind: graveyard-guardian, upTo: 2}
    - attend: {kind: watchtower, to: {all: [{is: idle}, {is: ranged}], not: {is: wounded}}}
    - {build: {kind: guard-post, upTo: 3}, if: {built: command-center}}
    - {roam: {all: [{is: assigned}, {is: wounded}]}}
    - {roam: {all: [{is: assigned}, {is: brute}]}, if: {zombies: {if: {all: [{is: idle}, {is: legendary}], not: {is: wounded}}, atLeast: 1}}, times: 1}
    - attend: {kind: guard-post, to: {all: [{is: idle}, {is: legendary}], not: {is: wounded}}}
    - attend: {kind: guard-post, to: {all: [{is: idle}, {is: large}], not: {is: wounded}}}
    - {attend: {kind: guard-post, to: {is: idle, not: {is: wounded}}}, if: {level: {below: 12}}}
