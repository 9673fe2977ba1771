# Two are drawn from those that apply, and invaders who meet both have won.

- id: slay-the-monster
  inhabitant: {is: [dragon, lich, demon-lord]}

- id: rescue-prisoner
  room: {is: torture-chamber, prisoners: {atLeast: 1}}
  rules:
    - {id: jailbreak, on: sacked, do: [release]}

- id: steal-treasure
  room: {is: treasure-vault}
  rules:
    - id: heist                 # the two things that make a Vault secure also foil this
      on: sacked
      while: {not: {is: eye-locked}, none: {rooms: adjacent, is: trap-workshop, if: {is: working}}}
      do: [{plunder: {gold: 50%}}]

- id: seal-the-portal
  room: {is: summoning-circle}
  rules:
    - {id: circle-broken, on: sacked, do: [{damage: 100%}]}

- id: purge-the-darkness
  description: A Soul Well, or failing that any room that breeds Corruption.
  room:
    any:
      - is: soul-well
      - {is: corrupting, none: {rooms: dungeon, is: soul-well}}
  rules:
    - {id: purged, on: sacked, do: [{damage: 100%}]}

- id: recover-artifact
  description: The Throne Room's newest feature, and some of the Essence in its regalia.
  room: {is: throne-room}
  rules:
    - {id: artifact-taken, on: sacked, do: [{strip: feature}, {lose: {essence: 25}}]}

# A rival lord's.
- id: steal-creature
  special: true
  inhabitant: {is: working}

- id: steal-feature
  special: true
  room: {is: feature}
  rules:
    - {id: carried-off, on: sacked, do: [{strip: feature}]}
