### The dungeon: why a command is refused. Text in backticks is an id as it was typed.

refusal-unknown-kind = there is no { $what } called `{ $id }`
refusal-not-found = there is no { $what } called `{ $name }`
refusal-name-taken = the name `{ $name }` has been used
refusal-not-buildable = { $kind } can't be built as an ordinary room
refusal-no-such-floor = there is no floor { $floor }
refusal-locked = { $what } is locked until { $needs }
refusal-limit-reached = the limit on { $kind } is { $max }
refusal-cooling-down = { $what } must wait until { $until }
refusal-out-of-bounds = { $tile } is off the floor
refusal-occupied = { $tile } is taken by { $by }
refusal-cannot-afford =
    { $needs ->
        [one] needs { $needs } { $resource-one }, has { $has }
       *[other] needs { $needs } { $resource-other }, has { $has }
    }
refusal-not-adjacent = { $first } and { $second } share no edge
refusal-no-route = no hallway can join { $first } and { $second }
refusal-broken-path = the path must run edge to edge from one end to the other, and does not at { $tile }
refusal-too-long = the hallway would run { $tiles } tiles, and the limit is { $max }
refusal-no-change = that is already so
refusal-unfinished = { $room } is still being built
refusal-busy = { $busy } is busy until { $until }
refusal-not-working = { $room } is not working
refusal-wrong-tier = { $upgrade } is not among the next upgrades of { $room }
refusal-indestructible = the Altar can't be demolished
refusal-still-staffed = { $room } still has inhabitants
refusal-nothing-to-cancel = nothing is under way for `{ $name }`
refusal-population-limit =
    { $max ->
        [one] the dungeon has room for { $max } inhabitant
       *[other] the dungeon has room for { $max } inhabitants
    }
refusal-room-full = { $room } is full, since it holds only { $max }
refusal-immobile = { $who } can't be moved
refusal-not-offered = { $what } does not offer `{ $option }`
refusal-wrong-floor = { $what } can't go on floor { $floor }: it needs { $needs }
refusal-forbidden = { $kind } is forbidden for now
refusal-not-a-link = { $kind } does not link floors
refusal-out-of-reach = { $kind } must join different floors, at most { $floors } apart
refusal-no-slot = the limit on { $what } in { $room } is { $max }
refusal-not-in-room = { $tile } is not in { $room }
refusal-none-in-stock = there is no { $trap } in the inventory
refusal-unstaffed = nobody works in { $room }
refusal-not-for-hire = { $kind } can't be recruited
refusal-unsuited = { $who } can't go to { $room } unless { $needs }
refusal-overworked = { $who } can work in no more rooms
refusal-away = { $who } is away
refusal-promised = { $who } is already part of a fusion
refusal-no-recipe = { $room } can make no such hybrid of those parents
refusal-ambiguous = choose the hybrid: { $options }
refusal-no-prisoner = there is no prisoner
refusal-under-attack = that can't be done during an invasion
refusal-game-over = the game is over: { $by }
refusal-no-invasion = no invasion is under way
refusal-dungeon-full = a dungeon holds { $max } rooms and hallways at most
refusal-end-of-time = no game runs past day { $day }

## What a floor needs

floor-without = a floor without { $terrain }
floor-numbered = a floor whose number is { $bounds }

## Nouns for $what

phrase-affliction = affliction
phrase-bot = bot
phrase-entry = entry
phrase-event = event
phrase-feature = feature
phrase-features = features
phrase-inhabitant = inhabitant
phrase-invader = invader
phrase-invasion = invasion
phrase-milestone = milestone
phrase-objective = objective
phrase-orders = orders
phrase-pace = pace
phrase-prisoner = prisoner
phrase-project = project
phrase-resource = resource
phrase-role = role
phrase-room = room
phrase-room-or-inhabitant = room or inhabitant
phrase-room-or-project = room or project
phrase-status = status
phrase-terrain = terrain
phrase-trap = trap
phrase-traps = traps
phrase-upgrade = upgrade

## Warnings in the report

warning-altar-links =
    { $wants ->
        [one] the Altar should have { $wants } way out, and has { $has }
       *[other] the Altar should have { $wants } ways out, and has { $has }
    }
warning-unconnected = { $room } has no way to the Altar, and stands idle
warning-wrecked = { $room } is wrecked
