### The dungeon: what a rule changes. $value has its sign and unit, and $count is the bare number.

stat-production = { $value } production
stat-fear = { $value } fear
stat-ward =
    { $count ->
        [one] { $value } level of fear warded off
       *[other] { $value } levels of fear warded off
    }
stat-selective = lets the player choose what it spawns
stat-craft-cost = { $value } crafting cost
stat-craft-yield = { $value } crafting yield
stat-craft-time = { $value } crafting time
stat-fusion-speed = { $value } fusion speed
stat-trap-uses = { $value } uses of its traps
stat-trap-damage = { $value } elemental damage by its traps
stat-trap-poison = its traps poison
stat-trap-chance = { $value } chance that traps spring
stat-delay =
    { $count ->
        [one] { $value } turn lost by invaders
       *[other] { $value } turns lost by invaders
    }
stat-lure =
    { $count ->
        [one] { $value } room of detour by invaders
       *[other] { $value } rooms of detour by invaders
    }
stat-hidden = is hidden from invaders
stat-sealed = is no way in for invaders
stat-ambush = its defenders ambush
stat-anti-magic = invaders' magic fails
stat-toughness = { $value } toughness
stat-secure = can't be robbed
stat-swift = defenders pass through at once
stat-efficiency = { $value } efficiency
stat-aptitude = { $value } base efficiency
stat-off-duty = does no work
stat-intangible = passes through walls
stat-posts =
    { $count ->
        [one] { $value } room that it can work in
       *[other] { $value } rooms that it can work in
    }
stat-appetite = { $value } appetite
stat-courage = { $value } courage
stat-fearless = immune to fear
stat-terrified = scared whatever its courage
stat-immobile = can't be moved
stat-loyalty = { $value } loyalty
stat-health = { $value } health
stat-attack = { $value } Attack
stat-attack-bonus = { $value } Attack
stat-defense = { $value } Defense
stat-defense-bonus = { $value } Defense
stat-speed = { $value } Speed
stat-damage = { $value } damage
stat-evasion = { $value } evasion
stat-magical = its blows ignore armour
stat-passive = strikes no blows
stat-reinforces =
    { $count ->
        [one] { $value } door from which it joins a fight
       *[other] { $value } doors from which it joins a fight
    }
stat-foresight = { $value } of warning of events
stat-build-cost = { $value } building cost
stat-build-speed = { $value } building speed
stat-groundwork = { $value } of groundwork
stat-upgrade-speed = { $value } upgrading speed
stat-room-limit = { $value } to the limit
stat-forbidden = forbids building
stat-recruit-cost = { $value } recruiting cost
stat-research-cost = { $value } research cost
stat-research-speed = { $value } research speed
stat-invasions =
    { $count ->
        [one] { $value } invasion a period
       *[other] { $value } invasions a period
    }
stat-party-size =
    { $count ->
        [one] { $value } invader a party
       *[other] { $value } invaders a party
    }
stat-foe-strength = { $value } strength of invaders
stat-watchful = invaders come by the entrance
stat-haste = { $value } speed of all that it does
stat-exchange = { $value } rate of exchange
stat-min-production = { $value } production, in place of lesser bonuses
stat-frontage =
    { $count ->
        [one] { $value } fighter abreast
       *[other] { $value } fighters abreast
    }
stat-waypoint = is a waypoint
stat-keeps-traps = keeps its spent traps
stat-teleports = teleports between waypoints
stat-hit-points = { $value } health
stat-output = { $value } { $resource } output
stat-produces = { $value } { $resource } base production
stat-yields = { $value } { $resource } yield
stat-byproduct = { $value } { $resource } as a byproduct
stat-diverts = { $value } { $resource } in place of its product
stat-storage = { $value } { $resource } storage
stat-storage-bonus = { $value } { $resource } storage
stat-storage-factor = { $value } { $resource } storage, after its bonuses
