- id: necromancers-hut
  name: "Necromancer's Hut"
  description: Your home, where simple research and crafts are done. Raiders come for its stores.
  shape: 3x3
  cost: {rotten-wood: 40, stone: 20}
  limit: 1
  fixed: true
  researches: 1
  hoard: store
  rules:
    - {id: dark-seed, on: {craft: 2h}, cost: {bones: 8, corpse-parts: 1}, do: [gain: {shambler-seed: 1}]}
    - {id: sew-a-bag, on: {craft: 4h}, cost: {cloth: 10}, do: [gain: {leather-bag: 1}]}
    - {id: butcher, on: {craft: 1h}, cost: {livestock: 1}, do: [gain: {meat: 20, blood-water: 5, brainz: 1}]}
- id: crypt
  name: Zombie Crypt
  description: Stores spare zombies, who neither eat nor decay inside. The wounded mend beside it.
  shape: 2x2
  cost: {stone: 30, bones: 20}
  limit: 4
  hoard: crypt
  levels:
    - {cost: {stone: 40, bones: 40}, requires: {level: {atLeast: 6}}, buildTime: 4h}
    - {cost: {stone: 100, necrostone: 2}, requires: {level: {atLeast: 20}}, buildTime: 12h}
  rules:
    - {id: vaults, perLevel: true, modify: {crypt: 20}}
    - {id: expansions, while: {ownLevel: {atLeast: 2}}, modify: {horde: 2}}
    - {id: quiet-rest, on: {every: 1h}, within: 1, to: {is: wounded}, do: [heal: 3%]}
- id: command-center
  description: Needed to besiege fortresses and castles. Near it, zombies obey and defences are stronger.
  shape: 4x4
  requires: {level: {atLeast: 20}}
  cost: {rotten-wood: 150, stone: 150, iron-scraps: 40, necrostone: 4}
  buildTime: 1d
  limit: 1
  rules:
    - {id: discipline, within: 6, multiply: {defiance: 0}}
    - {id: coordination, within: 10, modify: {strength: 20%}}
- id: research-library
  description: Takes on even the hardest research, and works faster with a zombie as its scholar.
  shape: 3x3
  requires: {level: {atLeast: 18}}
  cost: {rotten-wood: 100, stone: 60, ancient-tome: 3}
  buildTime: 12h
  researches: 3
  posts: 1
  rules:
    - {id: scholar, while: {is: staffed}, modify: {work: 25%}}
    - {id: read-a-tome, on: use, to: {is: busy}, cost: {ancient-tome: 1}, do: [hasten: 4h]}
    - {id: decipher-a-relic, on: {craft: 8h}, cost: {ancient-relic: 1}, do: [gain: {ancient-tome: 1}]}
- id: storage-cache
  description: Makes room for more materials, and gives raiders one more door to try.
  shape: 1x1
  requires: {level: {atLeast: 4}}
  cost: {rotten-wood: 20}
  limit: 8
  hoard: store
  rules:
    - {id: holds, modify: {backpack: 10%}}
- id: weather-vane
  description: Tells you what weather is coming next.
  shape: 1x1
  requires: {level: {atLeast: 4}}
  cost: {iron-scraps: 2, bones: 5}
  limit: 1
  rules:
    - {id: foretells, modify: {forecast: 1}}
- id: lightning-rod
  description: Spares your buildings from a Thunderstorm's lightning, and turns it into Energy.
  shape: 1x1
  requires: {researched: lightning-rods}
  cost: {iron-scraps: 10}
  limit: 1
  rules:
    - {id: harnessed, on: {every: 1h}, while: {weather: storm}, do: [gain: {energy: 5}]}
- id: teleporter
  description: Takes you to any region in no time at all.
  shape: 2x2
  requires: {level: {atLeast: 30}}
  cost: {soul-essence: 30, necrostone: 6, electronics: 6}
  buildTime: 1d
  limit: 1
  rules:
    - {id: no-journey, to: {is: region}, multiply: {time: 0}}
