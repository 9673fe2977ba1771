# Traps bought outright, and what the blade, the teleport and the summoning glyph do.
ruleset: dungeon
setup:
  quiet: true
  invasion: {kind: raid, entry: surface-entrance, party: [paladin, paladin], in: 1h}
  rooms:
    - {as: gate, kind: barracks, at: [16, 9]}
  hallways:
    - {as: hall, from: gate, to: altar}
  traps:
    - {kind: blade-trap, room: hall}
    - {kind: summoning-glyph, room: hall}
    - {kind: teleport-trap, room: hall}
commands:
  - place: {trap: pit-trap, room: hall, buy: true}
  - place: {trap: rune-ward, room: hall, buy: true}
  - expect: {resources.crystals: 140, resources.flux: 40}
  - place: {trap: spike-trap, room: gate, buy: true}
  - expect: {rejected: not-offered}
  - wait: 62
  - expect: {invasion.party.0.room: gate, invasion.party.0.wounds: 14, invasion.party.1.wounds: 14}
  - expect: {inhabitants.born-demon-1.statuses.conjured.id: conjured}
