### The dungeon: conditions, which follow "if", "until" or "unless", and stand alone as goals.

condition-has =
    { $negated ->
        [yes] the room has no { $upgrades }
       *[no] the room has { $upgrades }
    }
# $what is a state, such as "hungry".
condition-is =
    { $negated ->
        [yes] { $subject } is not { $what }
       *[no] { $subject } is { $what }
    }
# $what is a kind, a tag, a status or the like.
condition-counts-as =
    { $negated ->
        [yes] { $subject } does not count as { $what }
       *[no] { $subject } counts as { $what }
    }
subject-room = the room
subject-inhabitant = the inhabitant
condition-in =
    { $negated ->
        [yes] it is not in { $room-indefinite }
       *[no] it is in { $room-indefinite }
    }
condition-some =
    { $negated ->
        [yes] there is no { $scope }
       *[no] there is { $scope-indefinite }
    }
condition-another = there is another { $scope }
condition-count =
    { $negated ->
        [yes] the number of { $scope } is not { $bounds }
       *[no] the number of { $scope } is { $bounds }
    }
condition-phase =
    { $negated ->
        [yes] it is not { $phase }
       *[no] it is { $phase }
    }
condition-season =
    { $negated ->
        [yes] the season is not { $season }
       *[no] the season is { $season }
    }
condition-event =
    { $negated ->
        [yes] { $event } is not under way
       *[no] { $event } is under way
    }
condition-researched =
    { $negated ->
        [yes] { $project } is not researched
       *[no] { $project } is researched
    }
condition-reached =
    { $negated ->
        [yes] the milestone { $milestone } is not reached
       *[no] the milestone { $milestone } is reached
    }
condition-foe =
    { $negated ->
        [yes] no { $invader } is there
       *[no] { $invader-indefinite } is there
    }
condition-coming =
    { $negated ->
        [yes] no invasion is coming
       *[no] an invasion is coming
    }
condition-invaded =
    { $negated ->
        [yes] no invasion is under way
       *[no] an invasion is under way
    }
condition-outcome =
    { $negated ->
        [yes] it is not so that { $fact }
       *[no] { $fact }
    }
condition-compare =
    { $negated ->
        [yes] { $measure } is not { $bounds }
       *[no] { $measure } is { $bounds }
    }
condition-other-pace = the game has another pace
condition-switched-on = it is switched on

## What a condition compares

measure-stock = the stock of { $resource }
measure-tally = the number of { $resource }
measure-earned = the total of { $resource } earned
measure-lead = the lead of { $resource } over { $other }
measure-fullness = the percentage of the store of { $resource } that is full
measure-day = the day
measure-altar-level = the Altar's level
measure-depth = its floor
measure-fear = the fear there
measure-unfed-hours = its number of unfed hours
measure-stacks = its number of stacks of { $status }
measure-floors = the number of floors
measure-hybrids = the number of kinds of hybrid made
measure-prisoners = the number of prisoners
measure-damage = the percentage of damage there
measure-vacancies = the number of free slots there
measure-traps = the number of traps there
measure-from-entrance = the number of doors from the entrance
measure-off-centre = the distance from the middle of the floor
measure-wounds = the percentage of its health lost
measure-foes = the number of invaders there

## Which rooms or inhabitants are meant. Each message adds to a $noun.

scope-room =
    { $plural ->
        [yes] rooms
       *[no] room
    }
scope-inhabitant =
    { $plural ->
        [yes] inhabitants
       *[no] inhabitant
    }
scope-invader = invader
scope-tagged = { $tags } { $noun }
scope-kind =
    { $plural ->
        [yes] kinds of { $noun }
       *[no] kind of { $noun }
    }
scope-other = other { $noun }
scope-here = { $noun } here
scope-adjacent = { $noun } next door
scope-nearby = { $noun } here or next door
scope-within =
    { $steps ->
        [one] { $noun } within { $steps } step
       *[other] { $noun } within { $steps } steps
    }
scope-connected = { $noun } through a door
scope-floor = { $noun } on this floor
scope-dungeon = { $noun } in the dungeon
scope-newborn = { $noun } just spawned
scope-with = { $noun } with { $upgrades }
scope-where = { $noun } (where { $condition })
scope-most =
    { $random ->
        [yes] { $noun } (up to { $most }, at random)
       *[no] { $noun } (up to { $most })
    }
scope-one-a-floor = { $noun } (one a floor)

## How an invasion ended

outcome-slain = the invaders were wiped out
outcome-routed = the invaders were routed
outcome-outlasted = the invaders ran out of time
outcome-altar-fell = the Altar fell
outcome-plundered = the invaders got what they came for
outcome-surrendered = the dungeon surrendered
outcome-called-off = the invasion was called off
outcome-flawless = no defender was defeated
outcome-unopposed = no invader fell
outcome-leader-fell = the invaders' leader fell
outcome-unscheduled = the invasion came outside the schedule
