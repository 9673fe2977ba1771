# Rules give these by the rank.
- {id: quickened, description: Covers the battlefield faster., boost: {speed: 10%}}
- {id: slowed, description: Trudges into battle more slowly., boost: {speed: -10%}}
- {id: blinded, description: Misses more often with ranged attacks., boost: {accuracy: -10%}}
- {id: emboldened, description: "Hits harder, as zombies do at night.", boost: {attack: 10%}}
- {id: blood-soaked, description: Slowly regains health as it fights., boost: {regeneration: 1%}}
- id: acid-rain
  description: The rain eats away at it throughout the battle.
  powers:
    - {on: {every: 5}, to: itself, do: [wrack: {toxic: 2}]}
- id: dazed
  description: Now and then becomes Confused.
  powers:
    - {on: {every: 10}, within: 20, chance: 10%, to: itself, do: [inflict: confused]}
- id: lightning
  description: May be struck from the sky, which burns, stuns and breaks its defence.
  powers:
    - {on: {every: 10}, within: 20, chance: 2%, to: itself, do: [wrack: {fire: 30}, inflict: stunned, inflict: shield-broken]}
- id: cold-snap
  description: Now and then the cold leaves it Frozen.
  powers:
    - {on: {every: 10}, within: 20, chance: 10%, to: itself, do: [inflict: frozen]}
- id: consecrated
  description: Stands on holy ground, and is steadily hurt by it.
  powers:
    - {on: {every: 3}, to: itself, do: [wrack: {holy: 1}]}
# Each fighter has one chance of this in a battle, when it first comes near a foe.
- id: fog-spawn
  description: A Fog Mutant may join its side when it first meets a foe.
  powers:
    - {on: {every: 3600}, within: 2, chance: 8%, to: itself, do: [summon: fog-mutant]}
- id: snow-blind
  name: Snow-Blind
  description: May lose its way and wander into another lane.
  powers:
    - {on: {every: 10}, within: 20, chance: 15%, to: itself, do: [stray]}
