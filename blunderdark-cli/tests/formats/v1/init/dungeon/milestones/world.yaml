- id: dragon-sighted
  description: A Dragon has noticed the dungeon's wealth, and can be recruited.

- id: treant-awakened
  description: An Ancient Treant has woken, and can be recruited.

- id: hero-slain
  description: A hero has fallen here, and every defender is the bolder for it.

- id: perfect-creature-bred
  when: {some: {inhabitants: dungeon, is: perfect-creature}}
