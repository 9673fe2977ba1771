- id: groundskeeper
  description: You have cleared enough ground to see the farm.
  tags: [builder, construction]
  kind: achievement
  when: {done: {clear: {atLeast: 25}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 50, dark-coins: 50}]}
- id: ten-plots
  description: Your graves are starting to look like agriculture.
  tags: [builder, construction]
  kind: achievement
  when: {buildings: {is: plot, atLeast: 10}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 100}]}
- id: landowner
  description: You have pushed the farm past its first border.
  tags: [builder, construction]
  kind: achievement
  when: {done: {expand: {atLeast: 1}}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 50, soul-essence: 1}]}
- id: necropolis
  description: Your land runs as far as land goes.
  tags: [builder, construction]
  kind: achievement
  when: {owns: wasteland-expanse}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 2000, soul-essence: 20}]}
- id: decorator
  description: Even the dead like a nice garden.
  tags: [builder, construction]
  kind: achievement
  when: {buildings: {is: decoration, atLeast: 50}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 300, soul-essence: 3}]}
- id: architect
  description: All the great works of a farm stand on yours.
  tags: [builder, construction]
  kind: achievement
  when:
    all:
      - {built: blood-well}
      - {built: bone-mill}
      - {built: corpse-composter}
      - {built: command-center}
      - {built: training-grounds}
      - {built: mutation-lab}
      - {built: infirmary}
      - {built: mausoleum}
      - {built: graveyard-pit}
      - {built: flesh-farm}
      - {built: scrap-yard}
      - {built: research-library}
      - {built: greenhouse}
      - {built: blood-bank}
      - {built: alchemy-lab}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 1500, soul-essence: 10}]}
- id: minefield
  description: Visitors are advised to keep to the path.
  tags: [builder, construction]
  kind: achievement
  when: {buildings: {is: trap, atLeast: 100}}
  rules:
    - {id: reward, on: start, do: [gain: {experience: 500, soul-essence: 5}]}
- id: master-builder
  description: One of every structure, at its top level.
  tags: [builder, construction]
  kind: achievement
  when:
    all:
      - {reached: architect}
      - {built: alarm-bell}
      - {built: alchemy-lab}
      - {built: arrow-trap}
      - {built: blood-bank}
      - {built: blood-fountain}
      - {built: blood-well}
      - {built: bone-orchard}
      - {built: bone-pile}
      - {built: bucket-station}
      - {built: cannon}
      - {built: canopy}
      - {built: cat-basket}
      - {built: collectors-workshop}
      - {built: command-center}
      - {built: corpse-composter}
      - {built: decoy-chest}
      - {built: embalming-chamber}
      - {built: fire-pit}
      - {built: forest-idol}
      - {built: gate}
      - {built: goblin-camp}
      - {built: goblin-totem}
      - {built: graveyard-guardian}
      - {built: graveyard-pit}
      - {built: green-torch}
      - {built: greenhouse}
      - {built: guard-post}
      - {built: guild-barracks}
      - {built: guild-hall}
      - {built: haulers-yard}
      - {built: highland-idol}
      - {built: infirmary}
      - {built: iron-wall}
      - {built: jack-o-lantern}
      - {built: keepers-lodge}
      - {built: landmine}
      - {built: lightning-rod}
      - {built: lowland-idol}
      - {built: memorial}
      - {built: merchants-stall}
      - {built: military-base}
      - {built: mutation-garden}
      - {built: mutation-lab}
      - {built: mysterious-idol}
      - {built: necromancers-hut}
      - {built: raven-perch}
      - {built: research-library}
      - {built: restored-cottage}
      - {built: restored-gaol}
      - {built: restored-smithy}
      - {built: scarecrow}
      - {built: scientists-shack}
      - {built: scrap-yard}
      - {built: spike-pit}
      - {built: spirit-shrine}
      - {built: steel-trap}
      - {built: stone-wall}
      - {built: storage-cache}
      - {built: summoning-circle}
      - {built: teleporter}
      - {built: toxic-moat}
      - {built: training-dummy}
      - {built: trophy-statue}
      - {built: watchtower}
      - {built: waypoint}
      - {built: weather-vane}
      - {built: wooden-fence}
      - {built: zombie-plot}
      - {buildings: {is: bone-mill, if: {ownLevel: {atLeast: 2}}, atLeast: 1}}
      - {buildings: {is: crypt, if: {ownLevel: {atLeast: 3}}, atLeast: 1}}
      - {buildings: {is: feeding-trough, if: {ownLevel: {atLeast: 3}}, atLeast: 1}}
      - {buildings: {is: flesh-farm, if: {ownLevel: {atLeast: 3}}, atLeast: 1}}
      - {buildings: {is: mausoleum, if: {ownLevel: {atLeast: 2}}, atLeast: 1}}
      - {buildings: {is: training-grounds, if: {ownLevel: {atLeast: 3}}, atLeast: 1}}
  rules:
    - {id: reward, on: start, do: [gain: {soul-essence: 20}]}
