- id: altar-fell                # one of the few things that scare the fearless
  on: lost
  while: {outcome: altar-fell}
  to: {inhabitants: dungeon}
  do: [{status: terrified}]
