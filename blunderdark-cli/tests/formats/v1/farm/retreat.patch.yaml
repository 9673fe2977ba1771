# A second band follows the first that robs the farm. A farm is raided once in a tick, so this one has to wait.
farm:
  rules:
    - {id: second-band, on: {after: robbed}, while: {done: {robbed: {atMost: 1}}}, do: [raid: angry-mob]}
