# Rules give these by the rank.
- {id: quickened, boost: {speed: 10%}}
- {id: slowed, boost: {speed: -10%}}
- {id: blinded, boost: {accuracy: -10%}}
- {id: emboldened, boost: {attack: 10%}}
- {id: blood-soaked, boost: {regeneration: 1%}}
- id: acid-rain
  powers:
    - {on: {every: 5}, to: itself, do: [wrack: {toxic: 2}]}
- id: dazed
  powers:
    - {on: {every: 10}, within: 20, chance: 10%, to: itself, do: [inflict: confused]}
- id: lightning
  powers:
    - {on: {every: 10}, within: 20, chance: 2%, to: itself, do: [wrack: {fire: 30}, inflict: stunned, inflict: shield-broken]}
- id: cold-snap
  powers:
    - {on: {every: 10}, within: 20, chance: 10%, to: itself, do: [inflict: frozen]}
- id: consecrated
  powers:
    - {on: {every: 3}, to: itself, do: [wrack: {holy: 1}]}
# Each fighter has one chance of this in a battle, when it first comes near a foe.
- id: fog-spawn
  powers:
    - {on: {every: 3600}, within: 2, chance: 8%, to: itself, do: [summon: fog-mutant]}
- id: snow-blind
  powers:
    - {on: {every: 10}, within: 20, chance: 15%, to: itself, do: [stray]}
