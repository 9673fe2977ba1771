# These open nothing. They are there to be measured: `day.tier-2` is how soon the mid game comes.
- id: tier-2
  description: The first room of Tier 2 is finished.
  when: {some: {rooms: dungeon, is: tier-2}}

- id: tier-3
  description: The first room of Tier 3 is finished.
  when: {some: {rooms: dungeon, is: tier-3}}
