- id: altar-fell                # one of the few things that scare the fearless
  on: lost
  if: {outcome: altar-fell}
  to: {inhabitants: dungeon}
  do: [{status: terrified}]
