### Why a command is refused. A sentence starts in lower case unless it starts with a name.

# $what is a noun among the phrases below, and $id is what the player typed.
refusal-unknown-kind = there is no { $what } called `{ $id }`
refusal-not-found = there is no { $what } called `{ $name }`
refusal-name-taken = the name `{ $name }` has been used
refusal-bad-nickname = a nickname is one line of 1 to { $most } letters
# $needs is a condition, or one of the messages that begin with `needs-`.
refusal-locked = { $what } is locked until { $needs }
refusal-cannot-afford =
    { $needs ->
        [one] needs { $needs } { $resource-one }, has { $has }
       *[other] needs { $needs } { $resource-other }, has { $has }
    }
refusal-store-full =
    { $room ->
        [one] there is room for only { $room } more { $resource-one }
       *[other] there is room for only { $room } more { $resource-other }
    }
refusal-limit-reached = the limit on { $kind } is { $max }
# $until is a date.
refusal-cooling-down = { $what } must wait until { $until }
refusal-out-of-bounds = { $tile } is not part of the farm
refusal-occupied = { $tile } is taken by { $by }
refusal-no-way = there is no way to { $tile }
refusal-nothing-there = there is nothing to clear at { $tile }
# $cannot is one of the phrases below.
refusal-unsuited = { $what } can't { $cannot }
refusal-not-working = { $building } is unfinished or wrecked
refusal-busy = { $building } is in use
# $is is one of the phrases below.
refusal-already-so = { $what } is already { $is }
refusal-no-crop = nothing is planted in { $plot }
refusal-not-ready = the crop in { $plot } is not ripe
refusal-slot-taken = { $name } already has { $status }
# $place is a building, or one of the places among the phrases below.
refusal-no-room = there is no room for another zombie in { $place }
refusal-absent = { $zombie } is not out on the farm
refusal-cannot-fuse = { $first } and { $second } can't be fused: { $why }
refusal-in-battle = a battle is under way
refusal-no-battle = there is no battle
refusal-no-squad = there is no zombie to send
refusal-squad-too-large = no more than { $most } can go together
refusal-too-many-waves = the limit on waves is { $most }
refusal-no-lane = the lanes are 1, 2 and 3, and not { $lane }
refusal-no-party = there is no party in a dungeon
# $goal is a dungeon, or another player's farm.
refusal-party-out = zombies are already out for { $goal }
# $why is one of the messages that begin with `document-`.
refusal-bad-receipt = the receipt is refused: { $why }
refusal-bad-award = the award is refused: { $why }
refusal-away = the necromancer is away in { $region }
refusal-nobody-fallen = no zombie has fallen that could rise again
refusal-end-of-time = a game ends on day { $day }

## What something is locked until, where that is not a condition of the game data

needs-discovery = it is discovered
needs-holder =
    { $kind ->
        [region] the necromancer is in { $holder }
        [event] { $holder } is under way
        [project] { $holder } is researched
        [skill] { $holder } is learnt
        [milestone] { $holder } is reached
        [building] there is a working { $holder }
       *[other] { $holder } is at hand
    }
needs-mass-command = the necromancer can command all at once
needs-way = the way to it is cleared, and its door is opened

## Why a document from another player is refused

# $detail is for programmers, and is in English.
document-malformed = it can't be read: { $detail }
document-version = this release reads documents up to version { $newest }, not { $version }
document-other-data = it was made with other game data
document-forged = playing it again gives another result
document-stranger = it is about something else, or has been settled
document-repeated = it has been applied already
document-ineligible = it breaks the rules of the contest: { $why }
document-own-farm = a farm can't raid itself, or one that has its name
document-unearned = the prize is not earned: { $why }

## Phrases: the kinds of thing in "there is no ... called"

phrase-ability = ability
phrase-activity = activity
phrase-ailment = ailment
phrase-building = building
phrase-catalyst = catalyst
phrase-damage = damage
phrase-dungeon = dungeon
phrase-event = event
phrase-ground = ground
phrase-land = land
phrase-lever = lever
phrase-milestone = milestone
phrase-mutation = mutation
phrase-personality = personality
phrase-project = project
phrase-quality = quality
phrase-rarity = rarity
phrase-recipe = recipe
phrase-region = region
phrase-resource = resource
phrase-room = room
phrase-seed = seed
phrase-skill = skill
phrase-status = status
phrase-tactic = tactic
phrase-target = target
phrase-tier = tier
phrase-trait = trait
phrase-unit = unit
phrase-ware = ware
phrase-weather = weather
phrase-zombie = zombie
phrase-zombie-in-the-party = zombie in the party
phrase-zombie-in-the-squad = zombie in the squad

## Phrases that follow "can't"

phrase-be-aimed = be aimed
phrase-be-attacked = be attacked
phrase-be-attended = be attended
phrase-be-awarded-in-that-way = be awarded in that way
phrase-be-besieged-only-rushed = be besieged, only rushed
phrase-be-bought = be bought
phrase-be-cast-at-a-tile-outside-a-raid = be cast at a tile outside a raid
phrase-be-given-to-a-zombie = be given to a zombie
phrase-be-laid = be laid
phrase-be-met-with-waves-or-run-from = be met with waves, or run from
phrase-be-moved-or-pulled-down = be moved or pulled down
phrase-be-of-that-level = be of that level
phrase-be-opened-or-shut = be opened or shut
phrase-be-rushed = be rushed
phrase-be-sold = be sold
phrase-be-sought-out = be sought out
phrase-be-stolen-so-it-needs-no-store = be stolen, so it needs no store
phrase-be-taken-from-a-zombie-that-does-not-wear-it = be taken from a zombie that does not wear it
phrase-be-traded-in-a-count-of-0 = be traded in a count of 0
phrase-be-used-on-anything = be used on anything
phrase-be-used-without-something-to-use-it-on = be used without something to use it on
phrase-fertilise-a-crop = fertilise a crop
phrase-give-it-that-or-anything-new = give it that, or anything new
phrase-grow-anything = grow anything
phrase-harm-those-who-enter-it = harm those who enter it
phrase-hold-another-mutation = hold another mutation
phrase-hold-food = hold food
phrase-hold-goods = hold goods
phrase-hold-those-mutations = hold those mutations
phrase-make-that = make that
phrase-mutate-or-fuse = mutate or fuse
phrase-research-a-project-of-that-tier = research a project of that tier
phrase-wear-all-that = wear all that
phrase-work-without-a-mutation-to-aim-for = work without a mutation to aim for

## Phrases that follow "is already"

phrase-as-wet-as-it-can-be = as wet as it can be
phrase-at-its-top-level = at its top level
phrase-at-its-top-rank = at its top rank
phrase-closed-to-other-players = closed to other players
phrase-doing-that = doing that
phrase-explored = explored
phrase-fed-today = fed today
phrase-full = full
phrase-given-up = given up
phrase-idle = idle
phrase-in-the-squad = in the squad
phrase-kept-so = kept so
phrase-open = open
phrase-part-of-the-farm = part of the farm
phrase-petted-today = petted today
phrase-researched-or-under-way = researched, or under way
phrase-ripe = ripe
phrase-scouted = scouted
phrase-shut = shut
phrase-solved = solved
phrase-the-last-of-its-party = the last of its party
phrase-there = there
phrase-where-everyone-is = where everyone is
phrase-where-the-necromancer-is = where the necromancer is
phrase-whole = whole

## Phrases: the places that have no room

phrase-the-crypt = the Crypt
phrase-the-farm = the farm
phrase-the-farm-or-the-crypt = the farm or the Crypt

## Phrases: why two zombies can't be fused

phrase-a-fused-zombie-cant-be-fused-again = a fused zombie can't be fused again
phrase-both-must-be-at-the-top-level = both must be at the top level
phrase-they-are-of-different-tiers = they are of different tiers
phrase-they-are-one-zombie = they are one zombie

## Phrases: why a contest's log or an award is refused

phrase-it-begins-otherwise = it begins otherwise
phrase-it-comes-with-no-proof = it comes with no proof
phrase-it-holds-a-receipt-or-an-award = it holds a receipt or an award
phrase-it-runs-past-the-last-day = it runs past the last day
phrase-no-guild-holds-the-zone-against-another = no guild holds the zone against another
phrase-the-board-is-full = the board is full
phrase-the-contest-has-another-score = the contest has another score
phrase-the-contests-games-begin-with-a-head-start = the contest's games begin with a head start
phrase-the-score-is-not-enough = the score is not enough
phrase-this-farm-has-no-entry = this farm has no entry
