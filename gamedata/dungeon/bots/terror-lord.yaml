id: terror-lord
description: Digs ten floors, breeds Corruption and calls a Demon Lord.
priorities:
  - {use: pay-tribute, save: true}
  - call: garrison
  - call: basics
  - call: gold
  - research: [dark-arts-i, planar-studies, trap-engineering, basic, dark]
  # The first floors give the Essence for a Soul Well, and the rest cost it.
  - dig: 3
  - call: dark-essence
  - call: essence
  - {dig: 10, if: {stock: {essence: {above: 60}}}}
  - build: {kind: summoning-circle, floors: {atLeast: 2}, awayFrom: crystal-mine}
  - switch: {rule: seal-portals, to: on}
  - upgrade: {to: binding-runes}
  - upgrade: {to: grand-summoning}
  - {upgrade: {to: radioactive-seam}, if: {stock: {defenses: {atLeast: 4}}}}
  - {build: {kind: torture-chamber, floors: {atLeast: 2}}, if: {stock: {defenses: {atLeast: 5}}}}
  - staff: {rooms: torture-chamber, with: [skeleton]}
  - {staff: {rooms: summoning-circle, with: [demon-lord]}, if: {stock: {defenses: {atLeast: 7}}}}
  - build: {kind: trap-workshop}
  - staff: {rooms: trap-workshop, with: [kobold], each: 1}
  - {craft: {recipe: spike-trap}, if: {invasion: coming}}
  - trap: {kinds: [spike-trap]}
  - call: tidy
