# A trap maze: two hallways of traps wipe out a party, and no defender lifts a finger.
# A trap springs four times in five. With this seed all eight do.
ruleset: dungeon
seed: 2
setup:
  quiet: true
  invasion: {kind: raid, entry: surface-entrance, party: [ranger, ranger, mage]}
  rooms:
    - {as: gate, kind: barracks, at: [16, 1]}
    - {as: bend, kind: barracks, at: [16, 9]}
  hallways:
    - {as: outer, from: gate, to: bend}
    - {as: inner, from: bend, to: altar}
  traps:
    - {kind: arrow-trap, room: outer}
    - {kind: spike-trap, room: outer}
    - {kind: pit-trap, room: outer}
    - {kind: fear-glyph, room: outer}
    - {kind: rune-ward, room: inner}
    - {kind: poison-gas-trap, room: inner}
    - {kind: spike-trap, room: inner}
    - {kind: spike-trap, room: inner}
commands:
  # They arrive with 22, 22 and 20 health, and sack the empty gatehouse, which heartens them.
  - wait: 2
  - expect: {invasion.party.0.room: gate, invasion.morale: 110}
  # Arrows do 6 to each, and the first also takes 10 from the spikes and 5 from the pit.
  - wait: 1
  - expect: {invasion.party.0.wounds: 21, invasion.party.1.wounds: 6, invasion.party.2.wounds: 6}
  - expect: {invasion.morale: 75}  # 5 for each of four traps, and 15 for the glyph
  # Seven tiles take a second turn, the traps a third and the pit a fourth. Then they move on, and sack the second room.
  - wait: 3
  - expect: {invasion.party.0.room: outer}
  - wait: 2
  - expect: {invasion.party.0.room: bend, invasion.morale: 85}
  # The ward's 15 kills the Mage. Both Rangers breathe the gas, one set of spikes kills the first, and one hits the second.
  - wait: 1
  - expect: {invasion.party.count: 1, invasion.party.0.wounds: 16, invasion.morale: 45}  # 85 - 4 x 5 - 2 x 10
  # The gas does 3 a turn, and the last 6 health are gone before the Altar.
  - wait: 1
  - expect: {invasion.party.0.wounds: 19}
  - wait: 1
  - expect: {invasion: null, lastInvasion: [slain, flawless], rooms.altar.damage: 0%}
  - expect: {resources.gold: {atLeast: 35, atMost: 65}}  # 20, and 5 to 15 from each
  # The pit is used up, the arrows are loaded again, and the rest have each lost a use.
  - expect:
      rooms.outer.traps.pit-trap: null
      rooms.outer.traps.arrow-trap.uses: 1
      rooms.outer.traps.spike-trap.uses: 2
